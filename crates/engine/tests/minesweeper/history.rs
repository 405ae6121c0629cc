//! Undo, replay and the limit on moves.

use ninesquare_engine::minesweeper::Action::{Chord, Flag, Open, Question, Unmark};
use ninesquare_engine::minesweeper::{Game, Move, ReplayError, Size, Status};

use crate::play;
use ninesquare_engine::testing::{game, picture};

#[test]
fn undo_takes_back_the_losing_move() {
    let mut game = game("*.*\n...");
    play(&mut game, Open, 1, 1);
    play(&mut game, Flag, 0, 1);
    let before = game.clone();
    play(&mut game, Open, 0, 0);
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.undone(), Some(before));
}

#[test]
fn undo_passes_over_clicks_that_changed_nothing() {
    let mut game = game("*.*\n...");
    play(&mut game, Chord, 1, 1);
    assert_eq!(game.undone(), None);
    play(&mut game, Open, 1, 1);
    play(&mut game, Flag, 0, 0);
    play(&mut game, Chord, 1, 1);
    assert_eq!(picture(&game.undone().unwrap()), "...\n.2.");
}

#[test]
fn undo_of_the_first_click_keeps_the_mines() {
    let mut played = game("*.*\n...");
    play(&mut played, Open, 1, 1);
    assert_eq!(played.undone(), Some(game("*.*\n...")));
}

#[test]
fn a_replay_names_the_first_move_that_no_player_could_have_made() {
    let step = |action, index, at_ms| Move {
        action,
        cell: Size::new(3, 3).unwrap().cell(index).unwrap(),
        at_ms,
    };
    let replay = |moves: &[Move]| game("*.\n..").replay(moves).err();
    let first = step(Open, 3, 10);
    assert_eq!(replay(&[first, step(Flag, 0, 10)]), None);
    assert_eq!(replay(&[first, step(Flag, 4, 10)]), Some(ReplayError::OffBoard(1)));
    assert_eq!(replay(&[first, step(Flag, 0, 9)]), Some(ReplayError::TimeRunsBack(1)));
    assert_eq!(replay(&[step(Open, 0, 0), first]), Some(ReplayError::AfterEnd(1)));
    let undealt = Game::new(Size::new(2, 2).unwrap());
    assert_eq!(undealt.replay(&[step(Flag, 0, 0), first]), Err(ReplayError::Refused(1)));
}

#[test]
fn at_the_limit_on_moves_a_game_can_still_be_won_and_replayed() {
    let rows = "*.*\n...";
    let mut full = game(rows);
    for (column, row) in [(1, 0), (0, 1), (1, 1), (2, 1)] {
        play(&mut full, Flag, column, row);
    }
    for _ in 0..Game::MAX_MOVES {
        play(&mut full, Chord, 0, 0);
    }
    assert_eq!(play(&mut full, Flag, 0, 0), []);
    let one_more = [full.moves(), &full.moves()[full.moves().len() - 1..]].concat();
    assert_eq!(game(rows).replay(&one_more), Err(ReplayError::Refused(full.moves().len())));

    for (column, row, lift) in [(1, 0, Unmark), (0, 1, Question), (1, 1, Unmark), (2, 1, Unmark)] {
        play(&mut full, lift, column, row);
        play(&mut full, Open, column, row);
    }
    assert_eq!(full.status(), Status::Won);
    assert!(full.moves().len() <= Game::MAX_MOVES);
    assert!(game(rows).replay(full.moves()) == Ok(full));
}
