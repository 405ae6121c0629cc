//! What a player was promised about the first click. No position shows that.

use serde::{Deserialize, Serialize};

use crate::minesweeper::{CellId, Game, Status};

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
}
