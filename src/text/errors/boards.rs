//! Boards from a form, a file or a paste.

use ninesquare_engine::minesweeper::formats::{FileError, MAX_BOARD_BYTES};
use ninesquare_engine::minesweeper::replays::ReadError;
use ninesquare_engine::minesweeper::{Field, FieldError, Size};
use ninesquare_player::inbox::InboxError;
use ninesquare_player::input::form::FormError;

use super::describe::Describe;
use crate::text::locale::{Locale, say};
use crate::text::names;

impl Describe for FieldError {
    fn describe(&self, locale: Locale) -> String {
        let (min, max) = (Field::MIN_SIDE, Size::MAX_SIDE);
        match *self {
            FieldError::Width => say!(locale, errors.board_width, min, max),
            FieldError::Height => say!(locale, errors.board_height, min, max),
            FieldError::Mines { max } => say!(locale, errors.board_mines, min = 1, max),
        }
    }
}

impl Describe for FormError {
    fn describe(&self, locale: Locale) -> String {
        let (min, large) = (Field::MIN_SIDE, Size::MAX_SIDE);
        match *self {
            FormError::Width { max, fits_large: true } => {
                say!(locale, errors.width_unless_large, min, max, large)
            }
            FormError::Height { max, fits_large: true } => {
                say!(locale, errors.height_unless_large, min, max, large)
            }
            FormError::Width { max, .. } => say!(locale, errors.width, min, max),
            FormError::Height { max, .. } => say!(locale, errors.height, min, max),
            FormError::Mines { max, crowds: None } => say!(locale, errors.mines, max),
            FormError::Mines { max: 0, crowds: Some(deal) } => {
                say!(locale, errors.no_room, deal = names::deal(locale, deal))
            }
            FormError::Mines { max, crowds: Some(deal) } => {
                say!(locale, errors.mines_with_opening, max, deal = names::deal(locale, deal))
            }
        }
    }
}

impl Describe for InboxError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            InboxError::SeveralLinks => say!(locale, errors.several_links).into(),
            InboxError::File(ReadError::Unknown) => say!(locale, errors.nothing_known).into(),
            InboxError::File(error) => error.describe(locale),
        }
    }
}

impl Describe for FileError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            FileError::Field(error) => error.describe(locale),
            FileError::TooLarge => {
                say!(locale, errors.file_too_large, kb = MAX_BOARD_BYTES / 1024)
            }
            FileError::Empty => say!(locale, errors.empty).into(),
            FileError::Unknown => say!(locale, errors.file_unknown).into(),
            FileError::UnmarkedUtf16 => say!(locale, errors.unmarked_utf16).into(),
            FileError::MbfLength { expected, found } => {
                say!(locale, errors.mbf_length, expected, found)
            }
            FileError::MbfOffBoard { mine } => say!(locale, errors.mbf_off_board, mine),
            FileError::MbfRepeat { mine } => say!(locale, errors.mbf_repeat, mine),
            FileError::NoMines => say!(locale, errors.no_mines).into(),
            FileError::Stray { line, found } => say!(locale, errors.stray, line, found),
            FileError::Ragged { line, expected, found } => {
                say!(locale, errors.ragged, line, expected, found)
            }
            FileError::EmptyCell { line } => say!(locale, errors.empty_cell, line),
            FileError::RowNumbers { line } => say!(locale, errors.row_numbers, line),
            FileError::TitleOrRow { line } => say!(locale, errors.title_or_row, line),
        }
    }
}
