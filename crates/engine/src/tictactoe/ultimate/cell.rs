//! One of the 81 places for a mark.

use std::cmp::Ordering;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::tictactoe::Square;

/// A square of a small board. Its index, by which it is ordered and serialized, is
/// `row × 9 + column` over the whole grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    board: Square,
    square: Square,
}

impl Cell {
    /// The cell with this index, if it is below 81.
    pub fn new(index: usize) -> Option<Cell> {
        let (row, column) = (index / 9, index % 9);
        let board = Square::new(row / 3 * 3 + column / 3)?;
        Some(Cell::at(board, Square::new(row % 3 * 3 + column % 3)?))
    }

    /// The given square of the given small board.
    #[inline]
    pub fn at(board: Square, square: Square) -> Cell {
        Cell { board, square }
    }

    /// Every cell, in index order.
    pub fn all() -> impl Iterator<Item = Cell> + Clone {
        (0..81).filter_map(Cell::new)
    }

    /// `row × 9 + column`.
    pub fn index(self) -> usize {
        let (board, square) = (self.board.index(), self.square.index());
        (board / 3 * 3 + square / 3) * 9 + board % 3 * 3 + square % 3
    }

    /// Its small board, as a square of the large one.
    #[inline]
    pub fn board(self) -> Square {
        self.board
    }

    /// Its place within its small board.
    #[inline]
    pub fn square(self) -> Square {
        self.square
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Cell) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Cell) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.index() as u8)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        let index = u8::deserialize(deserializer)?;
        let found = Unexpected::Unsigned(index.into());
        Cell::new(index.into()).ok_or_else(|| Error::invalid_value(found, &"a cell from 0 to 80"))
    }
}
