//! 3BV, and the score of a game.

use ninesquare_engine::minesweeper::Action::{Chord, Flag, Open};
use ninesquare_engine::minesweeper::{Game, Metrics, Score, Size, Status};
use serde::Deserialize;

use crate::play;
use ninesquare_engine::testing::{game, layout, reference};

/// Two openings, and between them a column of numbers that touch no zero.
const ROWS: &str = "..*.*..\n..*.*..";

#[test]
fn bbbv_is_the_openings_and_the_numbers_that_touch_no_zero() {
    assert_eq!(Metrics::of(&layout(ROWS)), Metrics { bbbv: 4, openings: 2, islands: 1 });
}

#[test]
fn metrics_equal_the_reference() {
    #[derive(Deserialize)]
    struct Board {
        rows: Vec<String>,
        bbbv: u32,
        openings: u32,
        islands: u32,
    }
    let boards = reference("boards.jsonl")
        .unwrap_or_else(|| include_str!("../../../../tests/fixtures/boards.jsonl").into());
    for line in boards.lines() {
        let Board { rows, bbbv, openings, islands } = serde_json::from_str(line).unwrap();
        let metrics = Metrics::of(&layout(&rows.join("\n")));
        assert_eq!(metrics, Metrics { bbbv, openings, islands }, "{line}");
    }
}

#[test]
fn a_score_counts_wasted_clicks_and_estimates_the_time_of_a_loss() {
    let mut game = game(ROWS);
    play(&mut game, Open, 1, 0);
    play(&mut game, Open, 0, 0);
    play(&mut game, Chord, 1, 0);
    play(&mut game, Flag, 2, 0);
    play(&mut game, Open, 3, 0);
    play(&mut game, Open, 3, 1);
    play(&mut game, Open, 4, 0);
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(Score::progress(&game), [0, 1, 1, 1, 2, 3, 3]);
    let score = Score::of(&game);
    assert_eq!(score, Score { time_ms: 6_000, bbbv: 4, solved: 3, clicks: 7 });
    assert_eq!(score.speed_hundredths(), Some(50));
    assert_eq!(score.efficiency_percent(), Some(43));
    assert_eq!(score.estimated_ms(), Some(8_000));
}

#[test]
fn a_ratio_with_nothing_below_the_line_has_no_value() {
    let score = Score::of(&Game::new(Size::new(2, 2).unwrap()));
    let ratios = [score.speed_hundredths(), score.efficiency_percent(), score.estimated_ms()];
    assert_eq!(ratios, [None; 3]);
}

#[test]
fn an_estimate_too_long_to_hold_is_the_longest_time() {
    let score = Score { time_ms: u32::MAX, bbbv: 9_000, solved: 1, clicks: 2 };
    assert_eq!(score.estimated_ms(), Some(u32::MAX));
}
