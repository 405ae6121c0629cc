//! All that a computer is told.

use serde::{Deserialize, Serialize};

use crate::minesweeper::solver::Solver;
use crate::minesweeper::{CellId, Odds, Position, SolveError};

/// The solver's steps for the position on the board: a few hundredths of a second at most.
const STEPS: u64 = 30_000_000;

/// The open numbers, the mine total and the mines that have been found. It holds no other mine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub(super) position: Position,
    /// For each cell.
    pub(super) found: Vec<bool>,
}

impl View {
    pub(super) fn is_found(&self, cell: CellId) -> bool {
        self.found[cell.index()]
    }

    pub(super) fn is_free(&self, cell: CellId) -> bool {
        self.position.number(cell).is_none() && !self.is_found(cell)
    }

    /// The cells that may be picked, in index order.
    pub fn free_cells(&self) -> impl Iterator<Item = CellId> {
        self.position.size().cells().filter(|&cell| self.is_free(cell))
    }

    /// The found mines, as the solver takes them.
    pub(super) fn known(&self) -> Vec<(CellId, bool)> {
        let cells = self.position.size().cells();
        cells.filter(|&cell| self.is_found(cell)).map(|cell| (cell, true)).collect()
    }

    /// The exact chance of a mine in each covered cell.
    pub fn odds(&self) -> Result<Odds, SolveError> {
        Solver::default().solve(&self.position, &self.known(), STEPS)
    }

    /// The mines that are proved and not yet found.
    pub fn certain_mines(&self) -> Vec<CellId> {
        let mut mines = match self.odds() {
            Ok(odds) => odds.mines().collect(),
            Err(SolveError::TooHard { mines, .. }) => mines,
            Err(SolveError::Impossible) => Vec::new(),
        };
        mines.retain(|&cell| self.is_free(cell));
        mines
    }
}
