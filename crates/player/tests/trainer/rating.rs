//! Simulated players meet real puzzles, and solve each with the chance that Elo's formula gives.

use ninesquare_engine::minesweeper::puzzle::make;
use ninesquare_engine::testing;
use ninesquare_player::trainer::Rating;
use rand::RngExt;

/// The puzzles that a rating is given to settle.
const SETTLING: u32 = 30;

/// A player's mean rating and share solved, once settled. `scale` is the gap in difficulty that
/// makes their odds tenfold: the rating assumes 400.
fn settled(strength: u16, scale: f64, puzzles: u32) -> (f64, f64) {
    let (rng, mut rating) = (&mut testing::rng(strength.into()), Rating::default());
    let (mut points, mut solved) = (0.0, 0.0);
    let mut next = make(rating.order(rng.random()), rng.random());
    while rating.puzzles < SETTLING + puzzles {
        // As on the page, each puzzle is made before the one ahead of it is answered.
        let puzzle = std::mem::replace(&mut next, make(rating.order(rng.random()), rng.random()));
        let gap = f64::from(puzzle.difficulty()) - f64::from(strength);
        let is_solved = rng.random_bool(1.0 / (1.0 + 10_f64.powf(gap / scale)));
        rating = rating.after(puzzle.difficulty(), is_solved);
        if rating.puzzles > SETTLING {
            points += f64::from(rating.points);
            solved += f64::from(u8::from(is_solved));
        }
    }
    (points / f64::from(puzzles), solved / f64::from(puzzles))
}

fn assert_follows(strengths: &[u16], scale: f64, puzzles: u32, slack: f64) {
    let results = Vec::from_iter(strengths.iter().map(|&it| settled(it, scale, puzzles)));
    println!("scale {scale}, strengths {strengths:?}: {results:.2?}");
    assert!(results.is_sorted_by(|weaker, stronger| weaker.0 < stronger.0));
    assert!(results.iter().all(|(_, share)| (share - 0.75).abs() < slack));
}

#[test]
fn ratings_settle_in_order_and_each_player_solves_about_three_in_four() {
    assert_follows(&[800, 1300, 1800], 400.0, 120, 0.08);
}

#[test]
#[ignore = "the long run; the test before it is its sample"]
fn that_holds_for_nine_strengths_and_for_steadier_or_more_erratic_players() {
    for scale in [200.0, 400.0, 600.0] {
        assert_follows(&Vec::from_iter((800..=2400).step_by(200)), scale, 400, 0.07);
    }
}

#[test]
fn a_first_wrong_answer_moves_a_provisional_rating_gently() {
    let rating = Rating::default().after(800, false);
    assert!(rating.is_provisional() && (900..1000).contains(&rating.points));
    assert!(!Rating { puzzles: 20, ..rating }.is_provisional());
}

#[test]
fn a_rating_at_either_end_stays_in_range() {
    for (points, is_solved) in [(0, false), (u16::MAX, true)] {
        let rating = Rating { points, puzzles: u32::MAX };
        assert_eq!(rating.after(points, is_solved), rating);
        make(rating.order(u64::MAX), 1);
    }
}
