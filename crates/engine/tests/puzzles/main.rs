//! Puzzles need their theme, accept exactly the provable cells, and seldom repeat.

mod drills;
mod lessons;
mod referee;

use std::collections::HashSet;

use ninesquare_engine::minesweeper::puzzle::{
    Goal, Order, Pattern, Puzzle, PuzzleError, Theme, make,
};
use ninesquare_engine::minesweeper::{CellId, Deal, Diagram, Face, Field, Logic, deal_no_guess};
use referee::{Board, Cells};

fn board(puzzle: &Puzzle) -> Board {
    Board::read(&puzzle.diagram().to_string())
}

/// Checks the answers, the flags, the solution, and the layout shown against each wrong answer.
fn assert_sound(puzzle: &Puzzle) {
    let (board, link) = (board(puzzle), puzzle.diagram().to_string());
    let risks = board.risks();
    let with_risk = |test: &dyn Fn(f64) -> bool| -> Cells {
        risks.iter().filter(|it| test(it.1)).map(|it| it.0).collect()
    };
    let (safe, mines) = (with_risk(&|risk| risk == 0.0), with_risk(&|risk| risk == 1.0));
    let lowest = risks.iter().map(|it| it.1).fold(1.0, f64::min);
    let right = match puzzle.goal() {
        Goal::Flag => &mines - &board.flags(),
        Goal::Guess => with_risk(&|risk| lowest > 0.0 && risk < lowest + 0.1),
        _ => safe.clone(),
    };
    assert!(!right.is_empty() && board.flags().is_subset(&mines) && board.is_flooded(), "{link}");
    assert_eq!(Cells::from_iter(puzzle.answers().map(CellId::index)), right, "{link}");

    let solution = puzzle.solution();
    for step in &solution {
        assert!(step.safe().iter().all(|cell| safe.contains(&cell.index())), "{link}");
        assert!(step.mines().iter().all(|cell| mines.contains(&cell.index())), "{link}");
    }
    let ends_safe = solution.last().is_some_and(|step| !step.safe().is_empty());
    assert_eq!(ends_safe, matches!(puzzle.goal(), Goal::Open | Goal::Chord), "{link}");

    for cell in puzzle.diagram().size().cells() {
        assert_eq!(puzzle.answer(cell).is_some(), right.contains(&cell.index()), "{link}");
        if puzzle.diagram().face(cell) == Face::Covered && puzzle.answer(cell).is_none() {
            let layout = puzzle.counterexample(cell).expect(&link);
            assert!(board.fits(&layout.mines().map(CellId::index).collect()), "{link}");
            assert_eq!(layout.is_mine(cell), puzzle.goal() != Goal::Flag, "{link}");
        }
    }
}

fn assert_needs(puzzle: &Puzzle, theme: Theme) {
    let (board, link) = (board(puzzle), puzzle.diagram());
    // The level is the same for a player who trusts the flags as for one who ignores them.
    for known in [Cells::new(), board.flags()] {
        let by = |numbers| board.has_safe_cell_by(numbers, known.clone());
        let level = if by(1) {
            Logic::Simple
        } else if by(2) {
            Logic::Patterns
        } else {
            Logic::Deep
        };
        assert_eq!(level, theme.logic(), "{link}");
    }
    assert_eq!(board.has_safe_cell_by_numbers(), theme != Theme::MineTotal, "{link}");
    assert_eq!(puzzle.kind().map(Theme::of), Some(theme), "{link}");
}

fn referee_agrees(puzzles_of_each_theme: u64) {
    for &theme in Theme::ALL {
        let mut shapes = HashSet::new();
        for seed in 0..puzzles_of_each_theme {
            let puzzle = make(Order::Theme(theme), seed);
            assert_sound(&puzzle);
            assert_needs(&puzzle, theme);
            shapes.insert(board(&puzzle).shape());
        }
        let repeats = puzzles_of_each_theme - shapes.len() as u64;
        println!("{theme:?}: {repeats} repeats in {puzzles_of_each_theme}");
        assert!(repeats * 100 < puzzles_of_each_theme);
    }
}

#[test]
fn puzzles_need_their_theme_and_accept_exactly_the_provable_cells() {
    referee_agrees(40);
}

#[test]
#[ignore = "the long run; the test before it is its sample"]
fn ten_thousand_puzzles_pass_the_referee() {
    referee_agrees(2000);
}

#[test]
fn the_referee_tells_the_levels_apart() {
    let level = |link| {
        let board = Board::read(link);
        let [one, two] = [1, 2].map(|numbers| board.has_safe_cell_by(numbers, Cells::new()));
        [one, two, board.has_safe_cell_by_numbers(), board.risks().iter().any(|it| it.1 == 0.0)]
    };
    assert_eq!(level("4x1x1-1c1c"), [true; 4]);
    assert_eq!(level("3x2x1-ccc111"), [false, true, true, true]);
    assert_eq!(level("4x1x1-c1cc"), [false, false, false, true]);
    assert_eq!(level("3x2x1-01c01c"), [false; 4]);
    assert_eq!(Board::read("3x2x1-01f01c").shape(), Board::read("2x3x1-cc1100").shape());
    assert!(!Board::read("4x1x1-c1cc").fits(&Cells::from([3])));
}

#[test]
fn a_mixed_puzzle_is_near_the_difficulty_that_was_ordered() {
    let mut themes = HashSet::new();
    for wanted in (600..=2400).step_by(20) {
        let puzzle = make(Order::Near(wanted), wanted.into());
        assert!(puzzle.difficulty().abs_diff(wanted) < 150, "{} for {wanted}", puzzle.difficulty());
        themes.insert(puzzle.kind().map(Theme::of));
    }
    assert_eq!(themes.len(), Theme::ALL.len());
    let [easiest, hardest] = [0, u16::MAX].map(|wanted| make(Order::Near(wanted), 1).difficulty());
    assert!(easiest < 700 && hardest > 2200, "{easiest}, {hardest}");
}

#[test]
fn a_named_pattern_has_puzzles_of_its_own() {
    for (&pattern, seed) in Pattern::ALL.iter().cycle().zip(0..12) {
        let puzzle = make(Order::Pattern(pattern), seed);
        assert_eq!(puzzle.kind(), Some(pattern.kind()));
        assert_needs(&puzzle, Theme::Patterns);
    }
}

#[test]
fn a_shared_puzzle_is_the_same_puzzle() {
    for &theme in Theme::ALL {
        let puzzle = make(Order::Theme(theme), 1);
        assert_eq!(Puzzle::new(&puzzle.diagram().to_string().parse().unwrap()), Ok(puzzle));
    }
}

#[test]
fn a_position_that_is_no_puzzle_says_why() {
    let error = |link: &str| Puzzle::new(&link.parse().unwrap()).err();
    assert_eq!(error("3x1x2-1c1"), Some(PuzzleError::Impossible));
    assert_eq!(error("3x1x1-1c1"), Some(PuzzleError::NoSafeCell));
    assert_eq!(error("2x2x1-cccc"), Some(PuzzleError::NoSafeCell));
    assert_eq!(error("2x2x0-cccc"), None);
}

#[test]
fn a_wrong_answer_is_refuted_on_the_largest_board_too() {
    let field = Field::new(100, 100, 2062, Deal::NoGuess).unwrap();
    let layout = deal_no_guess(field, field.size().centre(), 1, &mut |_| {}).unwrap();
    let is_open = |cell: CellId| cell.index() / 100 < 50 + cell.index() % 3;
    let face =
        |cell| layout.number(cell).filter(|_| is_open(cell)).map_or(Face::Covered, Face::Open);
    let puzzle = Puzzle::new(&Diagram::new(field.size(), field.mines(), face)).unwrap();
    let (wrong, position) = (CellId::new(9_999), puzzle.diagram().position());
    let shown = puzzle.counterexample(wrong).unwrap();
    assert!(shown.is_mine(wrong) && shown.mine_count() == field.mines());
    let agrees = |cell| position.number(cell).is_none_or(|it| shown.number(cell) == Some(it));
    assert!(field.size().cells().all(agrees));
}

#[test]
fn a_right_answer_has_no_counterexample() {
    let puzzle = Puzzle::new(&"4x1x1-c1cc".parse().unwrap()).unwrap();
    let refuted = [0, 1, 2, 3, 4].map(|cell| puzzle.counterexample(CellId::new(cell)).is_some());
    assert_eq!(refuted, [true, false, true, false, false]);
}
