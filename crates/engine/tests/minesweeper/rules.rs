//! Opening, marking, chording, winning and losing.

use ninesquare_engine::minesweeper::Action::{Chord, Flag, Open, Question, Unmark};
use ninesquare_engine::minesweeper::{Action, Face, Game, Layout, Move, Size, Status};

use crate::play;
use ninesquare_engine::testing::{game, layout, picture};

/// A 1 is open in the middle of the left-hand 3 × 3 block.
fn ready_to_chord() -> Game {
    let mut game = game("*..*.\n...*.\n...*.");
    play(&mut game, Open, 1, 1);
    game
}

#[test]
fn a_number_counts_the_eight_neighbours_and_opens_alone() {
    let mut game = game("***.\n*.*.\n***.");
    assert_eq!(game.status(), Status::Ready);
    play(&mut game, Open, 1, 1);
    assert_eq!(picture(&game), "....\n.8..\n....");
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_row_does_not_wrap_round() {
    let mut game = game("..*.\n..**\n..*.");
    play(&mut game, Open, 0, 2);
    assert_eq!(picture(&game), "02..\n03..\n02..");
}

#[test]
fn a_flood_crosses_a_diagonal() {
    let mut game = game("...*.\n.....\n.....\n*....");
    play(&mut game, Open, 0, 0);
    assert_eq!(picture(&game), "001..\n00111\n11000\n.1000");
}

#[test]
fn a_flood_leaves_a_flag_in_place_and_the_counter_right() {
    let mut game = game("....\n....\n...*");
    play(&mut game, Flag, 1, 0);
    play(&mut game, Open, 0, 0);
    assert_eq!(picture(&game), "0F00\n0011\n001.");
    assert_eq!((game.flag_count(), game.status()), (1, Status::Playing));
}

#[test]
fn one_click_floods_the_largest_board_on_a_small_stack() {
    let flood = || {
        let size = Size::new(100, 100).unwrap();
        let mut game = Game::on(Layout::new(size, size.at(99, 99)));
        (play(&mut game, Open, 0, 0).len(), game.status())
    };
    let thread = std::thread::Builder::new().stack_size(64 * 1024).spawn(flood).unwrap();
    assert_eq!(thread.join().unwrap(), (10_000, Status::Won));
}

#[test]
fn a_flag_cannot_be_opened() {
    let mut game = game("*.\n..");
    play(&mut game, Flag, 0, 0);
    assert_eq!(play(&mut game, Open, 0, 0), []);
    assert_eq!(game.status(), Status::Ready);
}

#[test]
fn a_question_mark_plays_as_a_covered_cell() {
    let mut game = game("..*.\n..*.");
    play(&mut game, Question, 1, 1);
    play(&mut game, Question, 3, 0);
    assert_eq!((picture(&game).as_str(), game.flag_count()), ("...?\n.?..", 0));
    play(&mut game, Open, 0, 0);
    play(&mut game, Open, 3, 0);
    assert_eq!(picture(&game), "02.2\n02..");
}

#[test]
fn marks_cycle_with_or_without_question_marks() {
    for (questions, cycle) in [(false, "F.F.F."), (true, "F?.F?.")] {
        let mut game = game("*.\n..");
        let cell = game.size().at(0, 0).unwrap();
        for expected in cycle.chars() {
            let action = game.next_mark(cell, questions);
            play(&mut game, action, 0, 0);
            assert_eq!(picture(&game), format!("{expected}.\n.."));
            assert_eq!(game.flag_count(), usize::from(expected == 'F'));
        }
    }
}

#[test]
fn an_open_cell_takes_no_mark() {
    let mut game = ready_to_chord();
    for action in [Flag, Question, Unmark] {
        assert_eq!(play(&mut game, action, 1, 1), []);
    }
    assert_eq!(picture(&game), ".....\n.1...\n.....");
}

#[test]
fn flags_may_come_before_the_deal_and_outnumber_the_mines() {
    let mut game = Game::new(Size::new(3, 2).unwrap());
    play(&mut game, Flag, 0, 0);
    play(&mut game, Flag, 1, 0);
    assert_eq!(game.status(), Status::Ready);
    game.lay(layout("*..\n..."));
    play(&mut game, Open, 1, 1);
    assert_eq!((picture(&game).as_str(), game.flag_count()), ("FF.\n.1.", 2));
}

#[test]
fn mines_are_laid_once_and_only_at_the_right_size() {
    let mut game = Game::new(Size::new(2, 2).unwrap());
    assert_eq!(play(&mut game, Open, 0, 0), []);
    game.lay(layout("*..\n..."));
    assert_eq!((game.layout(), game.moves()), (None, &[][..]));
    game.lay(layout("*.\n.."));
    game.lay(layout("..\n.*"));
    assert_eq!(game.layout(), Some(&layout("*.\n..")));
}

#[test]
fn a_chord_opens_every_other_neighbour() {
    let mut game = ready_to_chord();
    play(&mut game, Flag, 0, 0);
    play(&mut game, Question, 2, 2);
    play(&mut game, Chord, 1, 1);
    assert_eq!(picture(&game), "F12..\n113..\n002..");
}

#[test]
fn a_chord_with_fewer_or_more_flags_does_nothing() {
    let mut game = ready_to_chord();
    play(&mut game, Question, 0, 0);
    assert_eq!(play(&mut game, Chord, 1, 1), []);
    play(&mut game, Flag, 0, 0);
    play(&mut game, Flag, 1, 0);
    assert_eq!(play(&mut game, Chord, 1, 1), []);
}

#[test]
fn a_chord_on_a_covered_cell_does_nothing() {
    assert_eq!(play(&mut ready_to_chord(), Chord, 0, 2), []);
}

#[test]
fn a_chord_with_wrong_flags_opens_them_all_and_shows_each_mine_hit() {
    let mut game = game("*.*.\n....\n...*");
    play(&mut game, Open, 1, 1);
    play(&mut game, Flag, 1, 0);
    play(&mut game, Flag, 0, 2);
    play(&mut game, Chord, 1, 1);
    assert_eq!(picture(&game), "!x!.\n122.\nx01*");
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_chord_that_hits_a_mine_loses_even_if_it_opens_the_last_safe_cell() {
    let mut game = game("*.\n..");
    play(&mut game, Open, 1, 1);
    play(&mut game, Flag, 1, 0);
    play(&mut game, Chord, 1, 1);
    assert_eq!((picture(&game).as_str(), game.status()), ("!x\n11", Status::Lost));
}

#[test]
fn the_first_click_may_win_and_the_mines_get_flags() {
    let mut game = game("*...\n....\n....");
    play(&mut game, Question, 0, 0);
    play(&mut game, Open, 3, 2);
    assert_eq!(picture(&game), "F100\n1100\n0000");
    assert_eq!((game.status(), game.flag_count()), (Status::Won, 1));
}

#[test]
fn flags_on_every_mine_do_not_win() {
    let mut game = game("*.\n..");
    play(&mut game, Open, 1, 1);
    play(&mut game, Flag, 0, 0);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_loss_tells_apart_the_hit_the_mines_right_flags_and_wrong_ones() {
    let mut game = game("****\n....");
    play(&mut game, Flag, 1, 0);
    play(&mut game, Question, 2, 0);
    play(&mut game, Flag, 0, 1);
    play(&mut game, Open, 0, 0);
    assert_eq!((picture(&game).as_str(), game.status()), ("!F**\nx...", Status::Lost));
}

#[test]
fn a_finished_game_takes_no_move() {
    for (column, status) in [(0, Status::Lost), (3, Status::Won)] {
        let mut game = game("*...\n....\n....");
        play(&mut game, Open, column, 0);
        let frozen = game.clone();
        for action in [Open, Chord, Flag, Question, Unmark] {
            assert_eq!(play(&mut game, action, 0, 0), []);
            assert_eq!(play(&mut game, action, 1, 1), []);
        }
        assert_eq!((game.status(), game), (status, frozen));
    }
}

#[test]
fn a_cell_of_a_larger_board_is_ignored() {
    let mut game = game("*.\n..");
    let cell = Size::new(3, 3).unwrap().centre();
    assert_eq!(game.apply(Move { action: Action::Open, cell, at_ms: 0 }), []);
    assert_eq!(game.moves(), []);
}

#[test]
fn the_clock_passes_999_seconds_and_never_runs_back() {
    let mut game = ready_to_chord();
    let cell = game.size().at(0, 0).unwrap();
    game.apply(Move { action: Flag, cell, at_ms: 1_234_567 });
    game.apply(Move { action: Unmark, cell, at_ms: 5 });
    assert_eq!((game.time_ms(), game.face(cell)), (1_234_567, Face::Covered));
}

#[test]
fn layouts_that_look_alike_give_one_position_whatever_the_flags() {
    let (mut one, mut other) = (game("*.\n.."), game("..\n*."));
    play(&mut one, Flag, 0, 0);
    play(&mut one, Open, 1, 1);
    play(&mut other, Open, 1, 1);
    assert_eq!(one.position(), other.position());
    assert_eq!(one.position().unwrap().covered().count(), 3);
}
