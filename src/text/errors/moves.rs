//! The moves of tic-tac-toe in a link.

use ninesquare_engine::tictactoe::LinkError;

use super::describe::Describe;
use crate::text::locale::{Locale, say};

impl Describe for LinkError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            LinkError::TooLong { max } => say!(locale, tictactoe.link_too_long, max),
            LinkError::Cut { number } => say!(locale, tictactoe.link_cut, number),
            LinkError::Extra { number } => say!(locale, tictactoe.link_extra, number),
            LinkError::Unreadable { number } => {
                say!(locale, tictactoe.link_unreadable, number)
            }
            LinkError::Taken { number } => say!(locale, tictactoe.link_taken, number),
            LinkError::WrongBoard { number } => {
                say!(locale, tictactoe.link_wrong_board, number)
            }
            LinkError::AfterEnd { number } => say!(locale, tictactoe.link_after_end, number),
            _ => say!(locale, tictactoe.link_no_count).into(),
        }
    }
}
