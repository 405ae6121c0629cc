//! Positions from a file, a paste or a picture.

use ninesquare_engine::minesweeper::formats::{FileError, PasteError};
use ninesquare_screenshot::{MAX_PIXELS, ReadError};
use ninesquare_worker::jobs::PictureError;

use super::describe::Describe;
use crate::text::locale::{Locale, say};

impl Describe for PasteError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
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

impl Describe for PictureError {
    fn describe(&self, locale: Locale) -> String {
        match *self {
            PictureError::Read(ReadError::NotAPicture) => {
                say!(locale, screenshot.no_picture).into()
            }
            PictureError::Read(ReadError::TooLarge { width, height }) => {
                say!(locale, screenshot.too_large, width, height, max = MAX_PIXELS / 1_000_000)
            }
            PictureError::Read(ReadError::NoBoard) => say!(locale, screenshot.no_board).into(),
            PictureError::NoPixels => say!(locale, screenshot.no_pixels).into(),
        }
    }
}
