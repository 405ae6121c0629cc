//! Positions from a file or a paste.

use ninesquare_engine::minesweeper::formats::{FileError, PasteError};

use super::describe::Describe;
use crate::text::locale::{Locale, say};

impl Describe for PasteError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            PasteError::Unclear(sign) => say!(locale, analysis.unclear, sign),
            PasteError::Position(error) => error.describe(locale),
            PasteError::OtherSize { line, width, height } => {
                say!(locale, analysis.other_size, line, width, height)
            }
            PasteError::TwoTotals { line } => say!(locale, analysis.two_totals, line),
            // A board's own words for these would tell how to write its mines.
            PasteError::Rows(FileError::Stray { line, found }) => {
                say!(locale, analysis.stray, line, found)
            }
            PasteError::Rows(FileError::EmptyCell { line }) => {
                say!(locale, analysis.empty_cell, line)
            }
            PasteError::Rows(FileError::RowNumbers { line }) => {
                say!(locale, analysis.row_numbers, line)
            }
            PasteError::Rows(FileError::TitleOrRow { line }) => {
                say!(locale, analysis.title_or_row, line)
            }
            PasteError::Rows(error) if error != FileError::Unknown => error.describe(locale),
            _ => say!(locale, analysis.no_rows).into(),
        }
    }
}
