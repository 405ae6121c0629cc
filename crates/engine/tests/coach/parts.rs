//! Parts of boards, and boards with no total, against brute force.

use ninesquare_engine::minesweeper::{
    CellId, Cut, Density, Face, Finding, Layout, Side, Size, Sketch, examine,
};
use ninesquare_engine::testing;
use rand::RngExt;
use rand::seq::IteratorRandom;

/// A column and a row, which may be just outside the sketch.
type Place = (isize, isize);

fn sketch(link: &str, cut: &str) -> Sketch {
    let mut sketch: Sketch = link.parse().unwrap();
    sketch.cut = cut.parse().unwrap();
    sketch
}

fn place(sketch: &Sketch, cell: CellId) -> Place {
    let (column, row) = sketch.size().locate(cell);
    (column as isize, row as isize)
}

/// The same for a cell of a finding.
fn extended_place(sketch: &Sketch, cell: CellId) -> Place {
    let (column, row) = sketch.cut.extend(sketch.size()).locate(cell);
    let [left, top] = [Side::Left, Side::Top].map(|side| isize::from(sketch.cut.has(side)));
    (column as isize - left, row as isize - top)
}

fn touch(one: Place, other: Place) -> bool {
    one.0.abs_diff(other.0) <= 1 && one.1.abs_diff(other.1) <= 1
}

/// Every layout of the cells beside `numbers` that meets them, as the places of its mines.
fn layouts(sketch: &Sketch, numbers: &[(Place, u8)]) -> Vec<Vec<Place>> {
    let [top, right, bottom, left] = Side::ALL.map(|side| isize::from(sketch.cut.has(side)));
    let (width, height) = (sketch.size().width() as isize, sketch.size().height() as isize);
    let open = numbers_of(sketch);
    let places = (-top..height + bottom).flat_map(|y| (-left..width + right).map(move |x| (x, y)));
    let covered = places.filter(|&at| open.iter().all(|number| number.0 != at));
    let count = |mines: &[Place], at: Place| mines.iter().filter(|&&it| touch(it, at)).count();
    let mut layouts = vec![Vec::new()];
    for at in covered.filter(|&at| numbers.iter().any(|number| touch(number.0, at))) {
        let mined: Vec<Vec<Place>> = layouts.iter().map(|it| [&it[..], &[at]].concat()).collect();
        let is_within =
            |mines: &Vec<Place>| numbers.iter().all(|it| count(mines, it.0) <= it.1.into());
        layouts.extend(mined.into_iter().filter(is_within));
    }
    layouts.retain(|mines| numbers.iter().all(|it| count(mines, it.0) == usize::from(it.1)));
    layouts
}

fn numbers_of(sketch: &Sketch) -> Vec<(Place, u8)> {
    sketch.size().cells().filter_map(|it| Some((place(sketch, it), sketch.number(it)?))).collect()
}

/// A window on a random board. A cut is sometimes taken for a wall, which may make it impossible.
fn random_part(seed: u64) -> Sketch {
    let mut rng = testing::rng(seed);
    let size = Size::new(rng.random_range(2..=4), rng.random_range(2..=3)).unwrap();
    let cut = Cut::all().choose(&mut rng).unwrap();
    let board = cut.extend(size);
    let layout = Layout::new(board, board.cells().filter(|_| rng.random_bool(0.25)));
    let mut part = Sketch::new(size, |_| Face::Covered);
    for (cell, seen) in board.cells().filter_map(|it| Some((it, cut.seen_cell(size, it)?))) {
        let number = board.neighbours(cell).filter(|&near| layout.is_mine(near)).count();
        match rng.random_range(0..12) {
            0 => part.set(seen, Face::Flag),
            1 => part.set(seen, Face::Question),
            2..9 if !layout.is_mine(cell) => part.set(seen, Face::Open(number as u8)),
            _ => {}
        }
    }
    part.cut = if rng.random_bool(0.2) { Cut::NONE } else { cut };
    // A total that is given must go unused.
    part.set_total((part.cut != Cut::NONE).then_some(1));
    part
}

#[test]
fn parts_agree_with_brute_force() {
    let (mut proofs, mut guesses, mut impossible) = (0, 0, 0);
    for seed in 0..600 {
        let (part, density) = (random_part(seed), Density::from_percent(1 + seed as usize % 50));
        let (found, chance) = (examine(&part, density.unwrap()), density.unwrap().chance());
        let (numbers, context) = (numbers_of(&part), format!("{part} cut {}", part.cut));
        let all = layouts(&part, &numbers);
        assert!(found.is_estimate && found.risks.is_none() == all.is_empty(), "{context}");
        let weight = |mines: &Vec<Place>| (chance / (1.0 - chance)).powi(mines.len() as i32);
        let mut lowest = 1.0_f64;
        for (cell, &risk) in part.size().cells().zip(found.risks.iter().flatten()) {
            let at = place(&part, cell);
            assert_eq!(risk.is_some(), matches!(part.face(cell), Face::Covered | Face::Flag));
            let Some(risk) = risk else { continue };
            let mined: f64 = all.iter().filter(|it| it.contains(&at)).map(weight).sum();
            let share = mined / all.iter().map(weight).sum::<f64>();
            let wanted = if numbers.iter().any(|it| touch(it.0, at)) { share } else { chance };
            assert!((risk - wanted).abs() < 1e-9, "{context}: {risk} for {wanted}");
            assert_eq!((risk == 0.0, risk == 1.0), (wanted == 0.0, wanted == 1.0), "{context}");
            lowest = lowest.min(risk);
        }
        match found.finding {
            Finding::Hint(hint) => {
                let proof = hint.proof().unwrap();
                assert_eq!(
                    (proof.total, proof.safe.is_empty(), lowest),
                    (None, false, 0.0),
                    "{context}"
                );
                let places = |cells: &[CellId]| {
                    Vec::from_iter(cells.iter().map(|&it| extended_place(&part, it)))
                };
                let earlier = proof.earlier.iter().flat_map(|step| &step.clues);
                let cited = proof.clues.iter().chain(&proof.witnesses).chain(earlier);
                let cited =
                    Vec::from_iter(cited.map(|it| (extended_place(&part, it.cell), it.number)));
                let (safe, mines, flagged) =
                    (places(&proof.safe), places(&proof.mines), places(&proof.flagged));
                let has_all = |layout: &Vec<Place>, wanted: &[Place]| {
                    wanted.iter().all(|it| layout.contains(it))
                };
                assert!(all.iter().all(|layout| has_all(layout, &flagged)), "{context}");
                for layout in layouts(&part, &cited).iter().filter(|it| has_all(it, &flagged)) {
                    assert!(
                        has_all(layout, &mines) && !safe.iter().any(|it| layout.contains(it)),
                        "{context}"
                    );
                }
                proofs += 1;
            }
            Finding::Safest { risk, .. } => {
                assert!(lowest > 0.0 && risk - lowest < 1e-8, "{context}");
                guesses += 1;
            }
            Finding::Nothing => assert_eq!(lowest, 1.0, "{context}"),
            Finding::Impossible { may_go_on, .. } => {
                let mut wider = part.clone();
                wider.cut = part.cut.union(may_go_on);
                assert!(all.is_empty() && !layouts(&wider, &numbers).is_empty(), "{context}");
                impossible += 1;
            }
        }
    }
    assert!(proofs > 100 && guesses > 100 && impossible > 20, "{proofs}, {guesses}, {impossible}");
}

#[test]
fn only_a_total_that_was_given_decides_a_cell() {
    let last_risk = |link, cut| examine(&sketch(link, cut), Density::default()).risks.unwrap()[3];
    assert_eq!(last_risk("4x1x1-c1cc", ""), Some(0.0));
    assert_eq!(last_risk("4x1-c1cc", ""), Some(0.2));
    assert_eq!(last_risk("4x1x1-c1cc", "r"), Some(0.2));
    assert_eq!(last_risk("4x1x1-u1cc", ""), Some(0.2));
}

#[test]
fn a_number_that_needs_cells_beyond_a_wall_suggests_that_side() {
    for (link, sides) in [
        ("3x3x9-c10c10c10", ""),
        ("3x3x3-100100100", "l"),
        ("3x3-000010000", ""),
        ("2x2-4ccc", "tl"),
    ] {
        let Finding::Impossible { may_go_on, .. } =
            examine(&sketch(link, ""), Density::default()).finding
        else {
            panic!("{link} is possible")
        };
        assert_eq!(may_go_on.to_string(), sides, "{link}");
    }
}

#[test]
fn the_largest_board_may_go_on_at_every_side_and_no_estimate_looks_certain() {
    // Each 1 has eight cells of its own, and those at the far sides have unseen ones among them.
    let size = Size::new(100, 100).unwrap();
    let is_open = |(column, row): (usize, usize)| column % 3 == 0 && row % 3 == 0;
    let mut part =
        Sketch::new(
            size,
            |it| if is_open(size.locate(it)) { Face::Open(1) } else { Face::Covered },
        );
    part.cut = Cut::from_iter(Side::ALL);
    let risks = examine(&part, Density::from_percent(1).unwrap()).risks.unwrap();
    assert_eq!(
        risks.iter().flatten().filter(|&risk| (risk - 0.125).abs() < 1e-9).count(),
        10_000 - 34 * 34
    );
}
