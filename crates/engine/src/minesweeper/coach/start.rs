//! What a player was promised about the first click. No position shows that.

use serde::{Deserialize, Serialize};

use crate::minesweeper::{CellId, Face, Game, Status};

/// The promise with which a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    /// None: the first click is a guess.
    Unprotected,
    /// The first click is safe, wherever it falls.
    Protected,
    /// This cell was pointed out as safe.
    At(CellId),
}

impl Start {
    /// Whether `cell` is promised to be safe now. It then has no risk, whatever the odds say.
    pub fn protects(self, game: &Game, cell: CellId) -> bool {
        match self {
            Start::Unprotected => false,
            Start::Protected => game.status() == Status::Ready,
            Start::At(start) => start == cell,
        }
    }

    /// A cell that the promise makes safe, and that is not yet open. While there is one, it takes
    /// the place of any hint to guess.
    pub fn safe_cell(self, game: &Game) -> Option<CellId> {
        let is_covered = |&cell: &CellId| !matches!(game.face(cell), Face::Open(_));
        game.size().cells().filter(is_covered).find(|&cell| self.protects(game, cell))
    }
}
