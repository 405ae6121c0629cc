//! Why a file is no board.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::minesweeper::FieldError;

/// Why a file or a pasted text is no board. Lines and mines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum FileError {
    /// It has more than [`MAX_BOARD_BYTES`](super::MAX_BOARD_BYTES).
    #[error("the file is too large for a board")]
    TooLarge,
    /// There is nothing in it.
    #[error("the file is empty")]
    Empty,
    /// It is neither an `.mbf` file nor text with rows of cells.
    #[error("the file holds no board")]
    Unknown,
    /// It is text in UTF-16, with no byte-order mark to say so.
    #[error("the file is UTF-16 with no byte-order mark; save it as UTF-8")]
    UnmarkedUtf16,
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
