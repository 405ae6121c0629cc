//! Past its budget the coach says less, and never passes an estimate off as exact.

use crate::minesweeper::coach::advice::{Advice, Merit};
use crate::minesweeper::coach::assess::Assessor;
use crate::minesweeper::coach::facts::Facts;
use crate::minesweeper::coach::hint::advise;
use crate::minesweeper::coach::start::Start;
use crate::minesweeper::{Action, Deal, Field, Game, Move, Position, Quality, Size};
use crate::minesweeper::{analyse, deal_no_guess, solve};

#[test]
fn a_review_that_runs_out_of_steps_grades_a_move_rightly_or_as_unknown() {
    let field = Field::new(30, 16, 99, Deal::NoGuess).unwrap();
    let mut safe = vec![field.size().centre()];
    let mut game = Game::on(deal_no_guess(field, safe[0], 2, &mut |_| {}).unwrap());
    while !game.status().is_over() {
        for cell in safe {
            game.apply(Move { action: Action::Open, cell, at_ms: 0 });
        }
        safe = solve(&game.position().unwrap()).unwrap().safe().collect();
    }
    let hurried = Assessor::new(0, 0, 0).assess_all(&game, Start::Protected);
    let whole = analyse(&game, Start::Protected).assessments;
    assert_eq!(whole.len(), hurried.len());
    assert!(hurried.iter().any(|step| step.quality == Quality::Unknown));
    for (whole, hurried) in whole.iter().zip(&hurried) {
        assert!(whole == hurried || (hurried.quality, hurried.risk) == (Quality::Unknown, None));
    }
}

#[test]
fn a_guess_without_the_odds_gives_no_risk() {
    let size = Size::new(6, 1).unwrap();
    let position = Position::new(size, 2, |cell| (cell.index() == 1).then_some(1));
    let facts = Facts { safe: Vec::new(), mines: Vec::new(), odds: None };
    let Advice::Guess(guess) = advise(facts.board(&position, &[], None), &facts) else { panic!() };
    assert_eq!((guess.cell.index(), guess.risk, guess.merit), (3, None, Merit::Rough));
}
