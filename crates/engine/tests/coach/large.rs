//! On 100 × 100 every answer arrives, and is true or says that it is not known.

use ninesquare_engine::minesweeper::{
    Action, Deal, Field, Game, Quality, SolveError, Start, Verdict, analyse, solve, verdict,
};
use ninesquare_engine::testing;

use super::{click, hint_in};

/// A game in which the safe cells of a lattice, `apart` cells apart, were opened by luck. Numbers
/// that are two apart are the hardest to count.
fn lattice(mines: usize, apart: usize) -> Game {
    let (field, mut rng) = (Field::new(100, 100, mines, Deal::Classic).unwrap(), testing::rng(1));
    let layout = field.scatter(Deal::Classic, field.size().centre(), &mut rng).unwrap();
    let mut game = Game::on(layout.clone());
    for cell in field.size().cells() {
        let (column, row) = field.size().locate(cell);
        if !layout.is_mine(cell) && column % apart == 1 && row % apart == 1 {
            click(&mut game, Action::Open, cell);
        }
    }
    game
}

#[test]
fn a_position_too_hard_to_count_still_gets_a_true_hint_and_verdict() {
    let mut game = lattice(3000, 2);
    let layout = game.layout().unwrap().clone();
    assert!(matches!(solve(&game.position().unwrap()), Err(SolveError::TooHard { .. })));

    let hint = hint_in(&game);
    assert!(hint.safe().len() + hint.mines().len() > 0);
    assert!(hint.safe().iter().all(|&cell| !layout.is_mine(cell)));
    assert!(hint.mines().iter().all(|&cell| layout.is_mine(cell)));

    click(&mut game, Action::Open, layout.mines().next().unwrap());
    assert!(matches!(verdict(&game), Some(Verdict::Mine(_) | Verdict::SafeCell(_))));
}

#[test]
fn a_whole_game_is_reviewed_with_no_move_left_ungraded() {
    let mut game = lattice(1700, 45);
    let layout = game.layout().unwrap().clone();
    while !game.status().is_over() {
        let position = game.position().unwrap();
        let mut next = Vec::from_iter(solve(&position).unwrap().safe());
        if next.is_empty() {
            next.extend(position.covered().find(|&cell| !layout.is_mine(cell)));
        }
        next.into_iter().for_each(|cell| click(&mut game, Action::Open, cell));
    }
    let grades = analyse(&game, Start::Protected).assessments;
    assert!(grades.len() > 2000);
    assert!(grades.iter().all(|step| !matches!(step.quality, Quality::Unknown | Quality::Blunder)));
}
