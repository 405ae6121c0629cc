//! Where the mines are.

use serde::{Deserialize, Serialize};

use super::{CellId, Size};

const MINE: u8 = 9;

/// The mines of one board, and the numbers that they give.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Layout {
    size: Size,
    mine_count: u16,
    /// Each cell's number, or `MINE`.
    cells: Vec<u8>,
}

impl Layout {
    /// A board with a mine in each of `mines`. A repeat, or a cell off the board, adds nothing.
    pub fn new(size: Size, mines: impl IntoIterator<Item = CellId>) -> Layout {
        let mut layout = Layout { size, mine_count: 0, cells: vec![0; size.area()] };
        mines.into_iter().for_each(|mine| layout.add(mine));
        layout
    }

    fn add(&mut self, mine: CellId) {
        if self.cells.get(mine.index()).is_none_or(|&cell| cell == MINE) {
            return;
        }
        self.cells[mine.index()] = MINE;
        self.mine_count += 1;
        for near in self.size.neighbours(mine) {
            let cell = &mut self.cells[near.index()];
            *cell += u8::from(*cell != MINE);
        }
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many mines there are.
    pub fn mine_count(&self) -> usize {
        usize::from(self.mine_count)
    }

    /// Whether `cell` holds a mine.
    pub fn is_mine(&self, cell: CellId) -> bool {
        self.cells[cell.index()] == MINE
    }

    /// The mines round a safe cell; `None` for a mine.
    pub fn number(&self, cell: CellId) -> Option<u8> {
        Some(self.cells[cell.index()]).filter(|&number| number != MINE)
    }

    /// Every mine, in index order.
    pub fn mines(&self) -> impl Iterator<Item = CellId> {
        self.size.cells().filter(|&cell| self.is_mine(cell))
    }
}
