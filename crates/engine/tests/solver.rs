//! The solver against reference answers, brute force and the laws of probability.

use ninesquare_engine::minesweeper::{
    CellId, Deal, Field, Layout, Odds, Position, Size, SolveError, solve,
};
use ninesquare_engine::testing;
use rand::{Rng, RngExt};
use serde::Deserialize;

/// A position from rows of digits and `.`.
fn position(mines: usize, rows: &str) -> Position {
    let size = Size::new(rows.lines().next().unwrap().len(), rows.lines().count()).unwrap();
    let marks: Vec<char> = rows.lines().flat_map(str::chars).collect();
    Position::new(size, mines, |cell| marks[cell.index()].to_digit(10).map(|digit| digit as u8))
}

/// The position with `s` in each certainly safe cell, and `*` in each certain mine.
fn certain(mines: usize, rows: &str) -> String {
    let position = position(mines, rows);
    let odds = solve(&position).unwrap();
    let mut marks: Vec<char> = rows.lines().flat_map(str::chars).collect();
    odds.safe().for_each(|cell| marks[cell.index()] = 's');
    odds.mines().for_each(|cell| marks[cell.index()] = '*');
    Vec::from_iter(marks.chunks(position.size().width()).map(String::from_iter)).join("\n")
}

fn random_layout(width: usize, height: usize, mines: usize, rng: &mut impl Rng) -> Layout {
    let field = Field::new(width, height, mines, Deal::Classic).unwrap();
    field.scatter(Deal::Classic, field.size().centre(), rng).unwrap()
}

/// Each safe cell is open with chance `share`.
fn scattered(layout: &Layout, share: f64, rng: &mut impl Rng) -> Position {
    let number = |cell| layout.number(cell).filter(|_| rng.random_bool(share));
    Position::new(layout.size(), layout.mine_count(), number)
}

fn assert_risks(position: &Position, odds: &Odds, expected: &[f64], name: &str) {
    assert_eq!(position.covered().count(), expected.len(), "{name}");
    for (cell, &expected) in position.covered().zip(expected) {
        let risk = odds.risk(cell).unwrap();
        assert!((risk - expected).abs() < 1e-9, "{name}, {cell:?}: {risk}, not {expected}");
        assert_eq!((risk == 0.0, risk == 1.0), (expected == 0.0, expected == 1.0), "{name}");
    }
}

/// What any right answer obeys: risks add up to each number and to the total.
fn assert_sums(position: &Position, odds: &Odds) {
    let size = position.size();
    let total: f64 = size.cells().filter_map(|cell| odds.risk(cell)).sum();
    assert!((total - position.mines() as f64).abs() < 1e-7, "the risks add up to {total}");
    for cell in size.cells() {
        if let Some(number) = position.number(cell) {
            let sum: f64 = size.neighbours(cell).filter_map(|near| odds.risk(near)).sum();
            assert!((sum - f64::from(number)).abs() < 1e-9, "{sum} round a {number}");
        }
    }
}

/// Also, the cells called certain agree with a layout that is known to fit.
fn assert_lawful(position: &Position, odds: &Odds, layout: &Layout) {
    assert_sums(position, odds);
    assert!(odds.safe().all(|cell| !layout.is_mine(cell)));
    assert!(odds.mines().all(|cell| layout.is_mine(cell)));
}

#[test]
fn one_number_decides_its_neighbours() {
    assert_eq!(certain(2, "1.1....\n111...."), "1*1s...\n111s...");
}

#[test]
fn overlapping_numbers_decide_cells() {
    assert_eq!(certain(3, ".....\n.....\n11211"), ".....\ns*s*s\n11211");
}

#[test]
fn the_mine_total_decides_an_end_game() {
    assert_eq!(certain(1, ".1.1."), "s1*1s");
    assert_eq!(certain(2, ".1.1."), "*1s1*");
    assert_eq!(certain(1, ".1..."), ".1.ss");
    assert_eq!(certain(3, ".1..."), ".1.**");
}

#[test]
fn a_position_that_no_layout_fits_is_impossible() {
    for (mines, rows) in [
        (1, "1"),
        (2, "2."),
        (1, "0.1"),
        (0, ".1."),
        (2, ".1."),
        (9, "..."),
        (3, "1..\n3.."),
        (8, "...\n.9.\n..."),
    ] {
        assert_eq!(solve(&position(mines, rows)), Err(SolveError::Impossible), "{mines} in {rows}");
    }
}

#[test]
fn risks_equal_the_reference_answers() {
    #[derive(Deserialize)]
    struct Reference {
        id: String,
        mines: usize,
        rows: Vec<String>,
        probabilities: Vec<f64>,
    }
    let sample = include_str!("../../../tests/fixtures/positions.jsonl").to_owned();
    for line in testing::reference("positions.jsonl").unwrap_or(sample).lines() {
        let known: Reference = serde_json::from_str(line).unwrap();
        let position = position(known.mines, &known.rows.join("\n"));
        assert_risks(&position, &solve(&position).unwrap(), &known.probabilities, &known.id);
    }
}

/// Tries every subset of the covered cells: how many fit, and each cell's share of them.
fn brute_force(position: &Position) -> (u32, Vec<f64>) {
    let (size, covered) = (position.size(), Vec::from_iter(position.covered()));
    let near = |cell: CellId| {
        let places = size.neighbours(cell).filter_map(|near| covered.binary_search(&near).ok());
        places.fold(0_u32, |set, place| set | 1 << place)
    };
    let sums = Vec::from_iter(size.cells().filter_map(|at| Some((near(at), position.number(at)?))));
    let fits = Vec::from_iter((0..1_u32 << covered.len()).filter(|set| {
        set.count_ones() as usize == position.mines()
            && sums.iter().all(|&(cells, sum)| (set & cells).count_ones() == u32::from(sum))
    }));
    let share = |place| fits.iter().filter(|&set| set >> place & 1 == 1).count() as f64;
    (fits.len() as u32, (0..covered.len()).map(|place| share(place) / fits.len() as f64).collect())
}

#[test]
fn small_positions_equal_brute_force_also_when_damaged() {
    let rng = &mut testing::rng(1);
    let (mut possible, mut impossible) = (0, 0);
    while possible < 1500 {
        let (width, height) = (rng.random_range(2..7), rng.random_range(2..6));
        let layout = random_layout(width, height, rng.random_range(1..width * height * 2 / 3), rng);
        let honest = scattered(&layout, rng.random_range(0.1..0.8), rng);
        let mines = honest.mines() + usize::from(rng.random_bool(0.2));
        let damage = |cell| Some(honest.number(cell)? ^ u8::from(rng.random_bool(0.05)));
        let position = Position::new(honest.size(), mines, damage);
        if position.covered().count() > 15 {
            continue;
        }
        match (brute_force(&position), solve(&position)) {
            ((0, _), Err(SolveError::Impossible)) => impossible += 1,
            ((layouts @ 1.., risks), Ok(odds)) => {
                assert_risks(&position, &odds, &risks, &format!("{position:?}"));
                assert!((odds.ln_layouts() - f64::from(layouts).ln()).abs() < 1e-9);
                possible += 1;
            }
            (expected, found) => panic!("{position:?}: {found:?}, not {expected:?}"),
        }
    }
    assert!(impossible > 200, "only {impossible} impossible positions were tried");
}

#[test]
fn wide_frontiers_come_out_exact() {
    let rng = &mut testing::rng(2);
    for (width, height, mines) in [(16, 16, 40), (30, 16, 99), (30, 16, 130), (30, 24, 200)] {
        for _ in 0..50 {
            let layout = random_layout(width, height, mines, rng);
            let position = scattered(&layout, rng.random_range(0.15..0.5), rng);
            assert_lawful(&position, &solve(&position).unwrap(), &layout);
        }
    }
}

/// Joining the smallest tables first ends here in a join of millions of entries.
#[test]
fn a_web_of_numbers_over_a_whole_expert_board_comes_out_exact() {
    let rows = [
        "......1..1.1......212.2.1.....",
        "3...1...1.......4.....3...1...",
        "..3..1..1.2.......112..1..1...",
        "..........2...1...1....1...2..",
        ".3.42...11.2...2........1..1..",
        ".2...3.2..4..2..32...1........",
        ".....3........2...3..11.32....",
        "...1.....4.....1...3.1......1.",
        "....11.3.......1.2.......3.2..",
        "..2..33.4...21.11...3.3...3...",
        "1..............2.2............",
        "...3.33.....2.......2.........",
        "1..1....4.32.1....2..4..1.1.2.",
        ".11123....1..21........1....21",
        "................444.......1.1.",
        "...2...1.....1..2.............",
    ];
    let position = position(99, &rows.join("\n"));
    assert_sums(&position, &solve(&position).unwrap());
}

#[test]
fn counts_do_not_overflow_on_the_largest_board() {
    let rng = &mut testing::rng(3);
    for (mines, share) in [(2062, 0.0), (2062, 0.1), (2062, 0.7), (5000, 0.1), (9990, 0.5)] {
        let layout = random_layout(100, 100, mines, rng);
        let position = scattered(&layout, share, rng);
        assert_lawful(&position, &solve(&position).unwrap(), &layout);
    }
}

#[test]
fn the_layouts_of_a_covered_board_are_a_binomial() {
    let odds = solve(&Position::new(Size::new(100, 100).unwrap(), 5000, |_| None)).unwrap();
    let expected: f64 =
        (1..=5000).map(|step| (f64::from(5000 + step) / f64::from(step)).ln()).sum();
    assert!((odds.ln_layouts() - expected).abs() < 1e-8);
}

/// Each pair of 1s has one mine in the 3 cells between them, or two in the 5 + 5 cells outside.
fn pairs_of_ones(mines: usize) -> Position {
    let size = Size::new(100, 99).unwrap();
    Position::new(size, mines, |cell| {
        let (column, row) = size.locate(cell);
        (row % 3 == 1 && column % 5 % 2 == 1).then_some(1)
    })
}

#[test]
fn a_tiny_risk_is_not_rounded_to_certain_nor_a_certain_cell_missed() {
    // With one mine for each of the 660 pairs, only a share of 10^-640 of their layouts is left.
    let tight = solve(&pairs_of_ones(660)).unwrap();
    assert_eq!(tight.safe().count(), 660 * 10);
    assert!((tight.ln_layouts() - 660.0 * 3_f64.ln()).abs() < 1e-8);

    let loose = solve(&pairs_of_ones(661)).unwrap();
    assert_eq!(loose.safe().count(), 0);
    let corner = loose.risk(Size::new(100, 99).unwrap().cell(0).unwrap()).unwrap();
    assert!((corner - 1.0 / 660.0 / 5.0).abs() < 1e-15);
}

#[test]
fn past_the_budget_it_says_so_with_the_certain_cells_found() {
    let layout = random_layout(100, 100, 3000, &mut testing::rng(4));
    let size = layout.size();
    let lattice = |cell| {
        let (column, row) = size.locate(cell);
        layout.number(cell).filter(|_| column % 2 == 1 && row % 2 == 1)
    };
    let Err(SolveError::TooHard { safe, mines }) = solve(&Position::new(size, 3000, lattice))
    else {
        panic!("a lattice of numbers, 50 wide, should be too hard");
    };
    assert!(!safe.is_empty() && safe.iter().all(|&cell| !layout.is_mine(cell)));
    assert!(!mines.is_empty() && mines.iter().all(|&cell| layout.is_mine(cell)));
}
