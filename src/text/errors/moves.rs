//! The moves of tic-tac-toe in a link.

use ninesquare_engine::tictactoe::LinkError;

use super::describe::Describe;
use crate::text::locale::{Locale, td_string};

impl Describe for LinkError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            LinkError::TooLong { max } => td_string!(locale, tictactoe.link_too_long, max),
            LinkError::Cut { number } => td_string!(locale, tictactoe.link_cut, number),
            LinkError::Extra { number } => td_string!(locale, tictactoe.link_extra, number),
            LinkError::Unreadable { number } => {
                td_string!(locale, tictactoe.link_unreadable, number)
            }
            LinkError::Taken { number } => td_string!(locale, tictactoe.link_taken, number),
            LinkError::WrongBoard { number } => {
                td_string!(locale, tictactoe.link_wrong_board, number)
            }
            LinkError::AfterEnd { number } => td_string!(locale, tictactoe.link_after_end, number),
            _ => td_string!(locale, tictactoe.link_no_count).into(),
        }
    }
}
