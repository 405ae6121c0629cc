//! The sides on which a board goes on, past what is seen of it.
//!
//! Such a side has one more line of covered cells, unseen. Where the numbers would fit with cells
//! beyond any of several walls, all are suggested, since a wall that is not there proves what is
//! false.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{CellId, Size};

/// A side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Above the first row.
    Top,
    /// After the last column.
    Right,
    /// Below the last row.
    Bottom,
    /// Before the first column.
    Left,
}

impl Side {
    /// Clockwise from the top.
    pub const ALL: [Side; 4] = [Side::Top, Side::Right, Side::Bottom, Side::Left];

    fn letter(self) -> char {
        match self {
            Side::Top => 't',
            Side::Right => 'r',
            Side::Bottom => 'b',
            Side::Left => 'l',
        }
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The sides on which a board goes on. Each has one more line of covered cells, unseen, and the
/// others are walls. It prints and parses as the `cut=` value of a link.
///
/// ```
/// use ninesquare_engine::minesweeper::{Cut, Side};
///
/// let cut: Cut = "lt".parse()?;
/// assert_eq!(cut.with(Side::Right, true).to_string(), "trl");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cut(u8);

/// This character of a `cut=` value is no side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not t, r, b or l")]
pub struct ParseCutError(pub char);

impl Cut {
    /// Four walls.
    pub const NONE: Cut = Cut(0);

    /// Each of the sixteen sets of sides.
    pub fn all() -> impl Iterator<Item = Cut> + Clone {
        (0..16).map(Cut)
    }

    /// Whether the board goes on at `side`.
    pub fn has(self, side: Side) -> bool {
        self.0 & side.bit() != 0
    }

    /// The same, but for one side.
    pub fn with(self, side: Side, goes_on: bool) -> Cut {
        Cut(if goes_on { self.0 | side.bit() } else { self.0 & !side.bit() })
    }

    /// The sides that either has.
    pub fn union(self, other: Cut) -> Cut {
        Cut(self.0 | other.0)
    }

    /// Its sides, clockwise from the top.
    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.has(side))
    }

    /// The shape of a board of `seen` cells with its unseen lines. A side may pass
    /// [`Size::MAX_SIDE`] by two, for which the solver has room.
    pub fn extend(self, seen: Size) -> Size {
        let [top, right, bottom, left] = Side::ALL.map(|side| u8::from(self.has(side)));
        Size::known(seen.width() as u8 + left + right, seen.height() as u8 + top + bottom)
    }

    /// Where one of the `seen` cells is on the [extended](Cut::extend) board.
    pub fn extended_cell(self, seen: Size, cell: CellId) -> Option<CellId> {
        let (column, row) = seen.locate(seen.cell(cell.index())?);
        let [left, top] = [Side::Left, Side::Top].map(|side| usize::from(self.has(side)));
        self.extend(seen).at(column + left, row + top)
    }

    /// Which of the `seen` cells a cell of the [extended](Cut::extend) board is, unless it is unseen.
    pub fn seen_cell(self, seen: Size, cell: CellId) -> Option<CellId> {
        let (column, row) = self.extend(seen).locate(cell);
        let column = column.checked_sub(self.has(Side::Left).into())?;
        seen.at(column, row.checked_sub(self.has(Side::Top).into())?)
    }
}

impl FromIterator<Side> for Cut {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Cut {
        sides.into_iter().fold(Cut::NONE, |cut, side| cut.with(side, true))
    }
}

impl fmt::Display for Cut {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sides().try_for_each(|side| out.write_char(side.letter()))
    }
}

impl FromStr for Cut {
    type Err = ParseCutError;

    /// Any order, capitals, and commas or spaces between the letters are let pass.
    fn from_str(value: &str) -> Result<Cut, ParseCutError> {
        let side = |letter: char| {
            let found = Side::ALL.into_iter().find(|it| it.letter() == letter.to_ascii_lowercase());
            found.ok_or(ParseCutError(letter))
        };
        value.chars().filter(|letter| !matches!(letter, ',' | ' ')).map(side).collect()
    }
}
