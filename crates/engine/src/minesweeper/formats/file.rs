//! A board from a file or a paste: which format it is in, and in which encoding.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{SiteLinkError, chat, hex, mbf, mine, site_link, text};
use crate::minesweeper::{FieldError, Layout};

/// The most bytes that [`read_board`] takes. The largest board, quoted and in UTF-16, has 100,000.
pub const MAX_BOARD_BYTES: usize = 256 * 1024;

/// Why a file or a pasted text is no board. Lines and mines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum FileError {
    /// It has more than [`MAX_BOARD_BYTES`].
    #[error("the file is too large for a board")]
    TooLarge,
    /// There is nothing in it.
    #[error("the file is empty")]
    Empty,
    /// It is neither an `.mbf` file nor text with rows of cells.
    #[error("the file holds no board")]
    Unknown,
    /// Its size or its mine count can't be played.
    #[error(transparent)]
    Field(FieldError),
    /// An `.mbf` file is shorter or longer than its mine count calls for.
    #[error("the .mbf file should have {expected} bytes, and has {found}")]
    MbfLength {
        /// The bytes that it should have.
        expected: usize,
        /// The bytes that it has.
        found: usize,
    },
    /// An `.mbf` file has a mine off the board.
    #[error("mine {mine} is off the board")]
    MbfOffBoard {
        /// Which mine.
        mine: usize,
    },
    /// An `.mbf` file has two mines in one cell.
    #[error("mine {mine} repeats an earlier one")]
    MbfRepeat {
        /// The second of them.
        mine: usize,
    },
    /// No cell of a text is marked as a mine.
    #[error("the board has no mines")]
    NoMines,
    /// A row has a character that is neither a cell nor a separator.
    #[error("line {line} has {found:?}, which is not a cell")]
    Stray {
        /// Where.
        line: usize,
        /// The first such character.
        found: char,
    },
    /// A row is not as long as most of the others.
    #[error("line {line} has {found} cells, and most rows have {expected}")]
    Ragged {
        /// Where.
        line: usize,
        /// The cells in most rows.
        expected: usize,
        /// The cells in this one.
        found: usize,
    },
    /// A row has nothing between two separators, or a space in place of a cell: a safe cell, or a slip?
    #[error("line {line} has an empty cell")]
    EmptyCell {
        /// Where.
        line: usize,
    },
    /// The rows begin with what may be their numbers, or a column of cells.
    #[error("from line {line} on, the rows may begin with their numbers")]
    RowNumbers {
        /// Where the first row is.
        line: usize,
    },
    /// The first row reads as well as a heading, such as `3x3` or `1 2 3 4 5`.
    #[error("line {line} could be a heading or a row")]
    TitleOrRow {
        /// Where.
        line: usize,
    },
}

/// The forms in which a board comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum BoardFormat {
    /// An `.mbf` file, or its bytes as hex digits.
    Mbf,
    /// Rows of characters or emoji.
    Text,
    /// Another site's link.
    Link,
    /// A `.mine` file that marks every mine.
    Mine,
}

/// Reads a board in any [`BoardFormat`]. A text may be in UTF-8 or UTF-16.
pub fn read_board(bytes: &[u8]) -> Result<Layout, FileError> {
    identify_board(bytes).map(|(_, layout)| layout)
}

pub(crate) fn identify_board(bytes: &[u8]) -> Result<(BoardFormat, Layout), FileError> {
    if bytes.len() > MAX_BOARD_BYTES {
        return Err(FileError::TooLarge);
    }
    match mbf::read(bytes) {
        Ok(layout) => Ok((BoardFormat::Mbf, layout)),
        Err(error) => read_text(&as_text(bytes).ok_or(error)?),
    }
}

fn read_text(text: &str) -> Result<(BoardFormat, Layout), FileError> {
    if let Some((layout, _)) = mine::read(text).filter(|(marked, all)| marked.mine_count() == *all)
    {
        return Ok((BoardFormat::Mine, super::playable(layout).map_err(FileError::Field)?));
    }
    // Hex comes before rows, which would take the `x` of `0x03` for a mine.
    let (format, board) = match hex::read(text) {
        Some(board) => (BoardFormat::Mbf, board),
        // Rows as they stand come first: above those, a line of emoji is a title.
        None => (BoardFormat::Text, text::read(text).or_else(|_| text::read(&chat::plain(text)))),
    };
    board.map(|layout| (format, layout)).or_else(|error| match site_link::read(text) {
        Some(Ok(layout)) => Ok((BoardFormat::Link, layout)),
        Some(Err(SiteLinkError::Field(error))) => Err(FileError::Field(error)),
        Some(Err(_)) => Err(FileError::Unknown),
        None => Err(error),
    })
}

/// The text in `bytes`, unless they hold control codes that no editor writes. Cells are ASCII, so
/// a title in a legacy encoding may be garbled at no cost.
pub fn as_text(bytes: &[u8]) -> Option<String> {
    // The standard library decodes: `encoding_rs` would add 129 KB, gzipped, to the page, and
    // can't tell UTF-16 without a byte-order mark, which is a promised input.
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // DOS tools end a file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a');
    (!text.bytes().any(|byte| matches!(byte, 0..=8 | 14..=31))).then(|| text.into())
}
