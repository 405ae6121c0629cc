//! The `?b=<size>&m=<mines>` links that other Minesweeper sites share. Nothing is fetched.

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::minesweeper::{Field, FieldError, Layout, Size};

const CELLS_A_CHARACTER: usize = 5;

/// Why another site's link is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum SiteLinkError {
    /// Its `b` is no size.
    #[error("the link's b= is no board size")]
    Size,
    /// Its size or its mine count can't be played.
    #[error(transparent)]
    Field(FieldError),
    /// Its `m` is too short or too long for its size.
    #[error("the link's m= should have {expected} characters, and has {found}")]
    Length {
        /// The characters that the size calls for.
        expected: usize,
        /// The characters that are there.
        found: usize,
    },
    /// Its `m` has a letter past `v`, or a mine past the last cell.
    #[error("the link's mines are damaged")]
    Mines,
    /// The text has links to different boards.
    #[error("there are links to more than one board")]
    Several,
}

/// The board of the link in `text`, or what is wrong with it; `None` if there is no such link.
pub fn read(text: &str) -> Option<Result<Layout, SiteLinkError>> {
    // Mail and chat programs wrap a link in one of their own, which escapes it.
    let text = percent_decode_str(text).decode_utf8_lossy().to_ascii_lowercase();
    let mut links =
        text.split_whitespace().filter_map(|word| value(word, "b=").zip(value(word, "m=")));
    let first = links.next()?;
    let is_alone = links.all(|link| link == first);
    Some(if is_alone { decode(first.0, first.1) } else { Err(SiteLinkError::Several) })
}

/// A value ends with its letters and digits, which leaves out any closing punctuation.
fn value<'a>(word: &'a str, key: &str) -> Option<&'a str> {
    let mut fields = word.split(|mark: char| !mark.is_ascii_alphanumeric() && mark != '=');
    fields.find_map(|field| field.strip_prefix(key))
}

fn decode(sides: &str, mines: &str) -> Result<Layout, SiteLinkError> {
    let size = size(sides)?;
    let (expected, found) = (size.area().div_ceil(CELLS_A_CHARACTER), mines.len());
    if found != expected {
        return Err(SiteLinkError::Length { expected, found });
    }
    let mut cells = Vec::new();
    for (first, digit) in (0..).step_by(CELLS_A_CHARACTER).zip(mines.chars()) {
        let bits = digit.to_digit(32).ok_or(SiteLinkError::Mines)?;
        for place in (0..CELLS_A_CHARACTER).filter(|place| bits & (0b10000 >> place) != 0) {
            cells.push(size.cell(first + place).ok_or(SiteLinkError::Mines)?);
        }
    }
    super::playable(Layout::new(size, cells)).map_err(SiteLinkError::Field)
}

fn size(sides: &str) -> Result<Size, SiteLinkError> {
    let side = |digits: &str| digits.parse().map_err(|_| SiteLinkError::Size);
    let (width, height) = match sides {
        "1" => (9, 9),
        "2" => (16, 16),
        "3" => (30, 16),
        _ => {
            let (width, height) = sides.split_at(sides.len() / 2);
            (side(width)?, side(height)?)
        }
    };
    Field::sides(width, height).map_err(SiteLinkError::Field)
}
