//! The `board=` value of a link: `<width>x<height>-<bits>`.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::bits::{Reader, Writer};
use crate::minesweeper::{Field, FieldError, Layout};

/// The largest board takes 1,675 characters.
const MAX_CHARS: usize = 2_000;

/// Why a `board=` value is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum BoardError {
    /// It is longer than any board's.
    #[error("the board is too long")]
    TooLong,
    /// It is not of the form `<width>x<height>-<bits>`.
    #[error("the board is not written as <width>x<height>-<bits>")]
    Shape,
    /// Its size or its mine count can't be played.
    #[error(transparent)]
    Field(FieldError),
    /// Its bits are too few or too many for its size.
    #[error("the board needs {expected} characters after the dash, and has {found}")]
    Length {
        /// The characters that the size calls for.
        expected: usize,
        /// The characters that are there.
        found: usize,
    },
    /// Its bits are not base64url, or put a mine past the last cell.
    #[error("the board's bits are damaged")]
    Bits,
}

/// The `board=` value of a layout.
pub fn encode_board(layout: &Layout) -> String {
    let mut bits = Writer::default();
    bits.layout(layout);
    let size = layout.size();
    format!("{}x{}-{}", size.width(), size.height(), URL_SAFE_NO_PAD.encode(bits.finish()))
}

/// Reads a `board=` value. Spaces round it and base64 padding are let pass.
pub fn decode_board(value: &str) -> Result<Layout, BoardError> {
    if value.len() > MAX_CHARS {
        return Err(BoardError::TooLong);
    }
    let (sides, code) = value.trim_ascii().split_once('-').ok_or(BoardError::Shape)?;
    let (width, height) = sides.split_once(['x', 'X', '×']).ok_or(BoardError::Shape)?;
    let size = Field::sides(side(width)?, side(height)?).map_err(BoardError::Field)?;

    let code = code.trim_end_matches('=');
    let (expected, found) = ((size.area().div_ceil(8) * 4).div_ceil(3), code.chars().count());
    if found != expected {
        return Err(BoardError::Length { expected, found });
    }
    let bytes = URL_SAFE_NO_PAD.decode(code).map_err(|_| BoardError::Bits)?;
    let mut bits = Reader::new(&bytes);
    let layout = bits.layout(size).filter(|_| bits.is_finished()).ok_or(BoardError::Bits)?;
    super::playable(layout).map_err(BoardError::Field)
}

fn side(digits: &str) -> Result<usize, BoardError> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(BoardError::Shape);
    }
    // Only an overflow is left, and that is a side out of range.
    Ok(digits.parse().unwrap_or(usize::MAX))
}
