//! Past its budget the coach says less, and never passes an estimate off as exact.

use super::{play_without_flags, seeded_game, seen};
use crate::engine::minesweeper::coach::advice::{Advice, Merit};
use crate::engine::minesweeper::coach::review::review_with;
use crate::engine::minesweeper::coach::{Facts, advise};
use crate::engine::minesweeper::{Grade, review};

#[test]
fn a_review_that_runs_out_of_steps_grades_a_move_rightly_or_as_unknown() {
    let mut game = seeded_game(2);
    play_without_flags(&mut game, |_| {});
    let (whole, hurried) = (review(&game, true), review_with(0, 0, &game, true));
    assert_eq!(whole.len(), hurried.len());
    assert!(hurried.iter().any(|graded| graded.grade == Grade::Unknown));
    for (whole, hurried) in whole.iter().zip(&hurried) {
        assert!(whole == hurried || (hurried.grade, hurried.risk) == (Grade::Unknown, None));
    }
}

#[test]
fn a_guess_without_the_odds_gives_no_risk() {
    let (position, _) = seen(".1....", 2);
    let facts = Facts { safe: Vec::new(), mines: Vec::new(), odds: None };
    let Advice::Guess(guess) = advise(facts.board(&position, &[], None), &facts) else { panic!() };
    assert_eq!((guess.cell.index(), guess.risk, guess.merit), (3, None, Merit::Rough));
}
