//! The shape of a board, and the cells on it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell, by its index: `row × width + column`, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CellId(pub(crate) u16);

impl CellId {
    /// The cell with this index, on any board that is large enough. [`Size::cell`] checks that.
    pub const fn new(index: u16) -> CellId {
        CellId(index)
    }

    /// `row × width + column`.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The width and height of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    width: u8,
    height: u8,
}

/// The side that is not from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    /// The width.
    Width,
    /// The height.
    Height,
}

impl fmt::Display for SizeError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{self:?} must be from 1 to {}", Size::MAX_SIDE)
    }
}

impl std::error::Error for SizeError {}

impl Size {
    /// The longest side of any board.
    pub const MAX_SIDE: usize = 100;

    /// A board of `width` columns and `height` rows.
    pub const fn new(width: usize, height: usize) -> Result<Size, SizeError> {
        if width == 0 || width > Size::MAX_SIDE {
            Err(SizeError::Width)
        } else if height == 0 || height > Size::MAX_SIDE {
            Err(SizeError::Height)
        } else {
            Ok(Size::known(width as u8, height as u8))
        }
    }

    /// For sides that are constants within the limits.
    pub(crate) const fn known(width: u8, height: u8) -> Size {
        Size { width, height }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        usize::from(self.width)
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        usize::from(self.height)
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The cell with this index, if it is on the board.
    pub fn cell(self, index: usize) -> Option<CellId> {
        (index < self.area()).then_some(CellId(index as u16))
    }

    /// The cell at this column and row, if it is on the board.
    pub fn at(self, column: usize, row: usize) -> Option<CellId> {
        (column < self.width() && row < self.height())
            .then(|| CellId((row * self.width() + column) as u16))
    }

    /// The column and row of a cell, from 0.
    pub fn locate(self, cell: CellId) -> (usize, usize) {
        (cell.index() % self.width(), cell.index() / self.width())
    }

    /// The middle cell; with an even side, the later of the two.
    pub fn centre(self) -> CellId {
        CellId((self.height() / 2 * self.width() + self.width() / 2) as u16)
    }

    /// Every cell, in index order.
    pub fn cells(self) -> impl Iterator<Item = CellId> + Clone {
        (0..self.area() as u16).map(CellId)
    }

    /// The up to eight cells round `cell`, in index order.
    pub fn neighbours(self, cell: CellId) -> impl Iterator<Item = CellId> + Clone {
        let (column, row) = self.locate(cell);
        let (mut found, mut count) = ([cell; 8], 0);
        for near_row in row.saturating_sub(1)..(row + 2).min(self.height()) {
            for near_column in column.saturating_sub(1)..(column + 2).min(self.width()) {
                if (near_column, near_row) != (column, row) {
                    found[count] = CellId((near_row * self.width() + near_column) as u16);
                    count += 1;
                }
            }
        }
        found.into_iter().take(count)
    }

    /// The king's moves between two cells.
    pub fn distance(self, from: CellId, to: CellId) -> usize {
        let (from, to) = (self.locate(from), self.locate(to));
        from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
    }
}
