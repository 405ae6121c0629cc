//! Addresses, and the boards and replays in them.

use ninesquare_engine::minesweeper::formats::{BoardError, GameError, PositionError};
use ninesquare_engine::minesweeper::{Field, Game, ReplayError, Size};
use ninesquare_player::address::{LinkError, MAX_QUERY};

use super::describe::Describe;
use crate::text::locale::{Locale, say};

impl Describe for LinkError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            LinkError::NotFound => say!(locale, errors.no_page).into(),
            LinkError::TooLong => say!(locale, errors.too_long, max = MAX_QUERY),
            LinkError::Choice { name, allowed } => say!(locale, errors.choice, name, allowed),
            LinkError::Form(error) => error.describe(locale),
            LinkError::Board(error) => error.describe(locale),
            LinkError::StartOffBoard { max } => say!(locale, errors.start_off_board, max),
            LinkError::CellOffBoard { name, max } => say!(locale, errors.cell_off_board, name, max),
            LinkError::StartOnMine => say!(locale, errors.start_on_mine).into(),
            LinkError::Beat => say!(locale, errors.beat).into(),
            LinkError::Whole { name } => say!(locale, errors.whole, name),
            LinkError::Day { name } => say!(locale, errors.day, name),
            LinkError::Date(_) => say!(locale, errors.date).into(),
            LinkError::Position(error) => error.describe(locale),
            LinkError::Replay(error) => error.describe(locale),
            LinkError::EvenMines { mines } => say!(locale, hunt.even_mines, mines),
            LinkError::Race(GameError::CutShort) => say!(locale, race.link_cut).into(),
            LinkError::Race(GameError::Newer) => say!(locale, race.link_newer).into(),
            LinkError::Race(_) => say!(locale, race.link_damaged).into(),
            LinkError::IdCut => say!(locale, tictactoe.link_id_cut).into(),
            LinkError::Moves(error) => error.describe(locale),
        }
    }
}

impl Describe for BoardError {
    fn describe(&self, locale: Locale) -> String {
        let (min, max) = (Field::MIN_SIDE, Size::MAX_SIDE);
        match *self {
            BoardError::Field(error) => error.describe(locale),
            BoardError::TooLong => say!(locale, errors.board_too_long, max),
            BoardError::Shape => say!(locale, errors.board_shape, min, max),
            BoardError::Length { expected, found } if found < expected => {
                say!(locale, errors.board_cut_short, expected, found)
            }
            BoardError::Length { expected, found } => {
                say!(locale, errors.board_overlong, expected, found)
            }
            BoardError::Bits => say!(locale, errors.board_bits).into(),
        }
    }
}

impl Describe for PositionError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            PositionError::TooLong | PositionError::Size => {
                say!(locale, errors.position_size, max = Size::MAX_SIDE)
            }
            PositionError::TooManyMines { max } => say!(locale, errors.position_mines, max),
            PositionError::Length { expected, found } => {
                say!(locale, errors.position_length, expected, found)
            }
            PositionError::Cell(found) => say!(locale, errors.position_cell, found),
            _ => say!(locale, errors.position_shape).into(),
        }
    }
}

impl Describe for GameError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            GameError::TooLong => say!(locale, errors.replay_too_long, max = Game::MAX_MOVES),
            GameError::CutShort => say!(locale, errors.replay_cut_short).into(),
            GameError::Damaged => say!(locale, errors.replay_damaged).into(),
            GameError::Newer => say!(locale, errors.replay_newer).into(),
            GameError::IllegalMove(error) => error.describe(locale),
        }
    }
}

impl Describe for ReplayError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            ReplayError::OffBoard(at) => say!(locale, errors.move_off_board, number = at + 1),
            ReplayError::AfterEnd(at) => say!(locale, errors.move_after_end, number = at + 1),
            ReplayError::TimeRunsBack(at) => {
                say!(locale, errors.move_time_runs_back, number = at + 1)
            }
            ReplayError::Refused(at) => say!(locale, errors.move_refused, number = at + 1),
        }
    }
}
