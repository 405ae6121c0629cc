//! Positions from a file or a paste.

use ninesquare_engine::minesweeper::formats::{FileError, PasteError};

use super::describe::Describe;
use crate::text::locale::{Locale, td_string};

impl Describe for PasteError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            PasteError::Unclear(sign) => td_string!(locale, analysis.unclear, sign),
            PasteError::Position(error) => error.describe(locale),
            PasteError::OtherSize { line, width, height } => {
                td_string!(locale, analysis.other_size, line, width, height)
            }
            PasteError::TwoTotals { line } => td_string!(locale, analysis.two_totals, line),
            // A board's own words for these would tell how to write its mines.
            PasteError::Rows(FileError::Stray { line, found }) => {
                td_string!(locale, analysis.stray, line, found)
            }
            PasteError::Rows(FileError::EmptyCell { line }) => {
                td_string!(locale, analysis.empty_cell, line)
            }
            PasteError::Rows(FileError::RowNumbers { line }) => {
                td_string!(locale, analysis.row_numbers, line)
            }
            PasteError::Rows(FileError::TitleOrRow { line }) => {
                td_string!(locale, analysis.title_or_row, line)
            }
            PasteError::Rows(error) if error != FileError::Unknown => error.describe(locale),
            _ => td_string!(locale, analysis.no_rows).into(),
        }
    }
}
