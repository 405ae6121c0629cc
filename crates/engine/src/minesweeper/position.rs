//! What a player can see.

use serde::{Deserialize, Serialize};

use super::{CellId, Size};

/// The open numbers and the mine total: all that the solver is told. It holds no mine and no flag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    size: Size,
    mines: usize,
    numbers: Vec<Option<u8>>,
}

impl Position {
    /// A position whose open cells are those to which `number` gives one.
    pub fn new(size: Size, mines: usize, number: impl FnMut(CellId) -> Option<u8>) -> Position {
        Position { size, mines, numbers: size.cells().map(number).collect() }
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// All the mines on the board.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// An open cell's number; `None` for a covered cell.
    pub fn number(&self, cell: CellId) -> Option<u8> {
        self.numbers[cell.index()]
    }

    /// The same, once `cell` has shown `number`.
    pub(crate) fn with_open(&self, cell: CellId, number: u8) -> Position {
        let mut after = self.clone();
        after.numbers[cell.index()] = Some(number);
        after
    }

    /// Each row's numbers.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Option<u8>]> {
        self.numbers.chunks(self.size.width())
    }

    /// The covered cells, in index order.
    pub fn covered(&self) -> impl Iterator<Item = CellId> {
        self.size.cells().filter(|&cell| self.number(cell).is_none())
    }
}
