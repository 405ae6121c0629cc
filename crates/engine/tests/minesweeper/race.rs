//! Who wins a race, and what a run keeps of its game.

use std::cmp::Ordering;

use ninesquare_engine::minesweeper::{Action, CellId, Move, Run};
use ninesquare_engine::testing::{game, layout, picture};

/// Its 3BV is 4.
const BOARD: &str = ".*.*.*.";

fn run(opens: &[(u16, u32)], is_helped: bool) -> Run {
    let mut game = game(BOARD);
    for &(index, at_ms) in opens {
        game.apply(Move { action: Action::Open, cell: CellId::new(index), at_ms });
    }
    Run::of(&game, is_helped).unwrap()
}

fn clear(time_ms: u32, is_helped: bool) -> Run {
    run(&[(0, 0), (2, 100), (4, 200), (6, time_ms)], is_helped)
}

#[test]
fn clean_beats_helped_then_a_clear_a_loss_then_time_or_3bv() {
    let best_first = [
        clear(900, false),
        clear(910, false),
        run(&[(0, 0), (2, 100), (1, 9_000)], false),
        run(&[(0, 0), (1, 50)], false),
        clear(300, true),
        run(&[(0, 0), (1, 50)], true),
    ];
    for (place, one) in best_first.iter().enumerate() {
        for (other_place, other) in best_first.iter().enumerate() {
            assert_eq!(one.against(other), other_place.cmp(&place));
        }
    }
    assert_eq!(clear(901, false).against(&clear(909, false)), Ordering::Equal);
    assert_eq!(run(&[(0, 0), (1, 7_000)], false).against(&best_first[3]), Ordering::Equal);
}

#[test]
fn a_run_shows_its_board_and_its_pace_at_any_time() {
    let lost = run(&[(0, 0), (4, 1_000), (3, 2_540)], false);
    assert_eq!([0, 999, 1_000].map(|ms| lost.solved_by(ms)), [1, 1, 2]);
    assert_eq!(lost.quarters(), [Some(0), Some(1_000), None, None]);
    let pictures = [2_539, 2_540].map(|ms| picture(&lost.board_at(&layout(BOARD), ms)));
    assert_eq!(pictures, ["1...2..", "1*.!2*."]);
    assert!(lost.fits(&layout(BOARD)) && !lost.fits(&layout("*.*.*..")));
}
