//! What a gesture means.

use ninesquare_engine::minesweeper::{Action, CellId, Face, Game};
use serde::{Deserialize, Serialize};

/// What a gesture asks for, before the game and the settings make it a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intent {
    /// Open a covered cell, or chord on a number.
    Dig(CellId),
    /// Put on the next mark.
    Mark(CellId),
    /// Open round a number.
    Chord(CellId),
}

/// The settings that turn an intent into a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// Whether digging on a number chords.
    pub click_chords: bool,
    /// Whether marking goes through a question mark.
    pub questions: bool,
}

impl Intent {
    /// The cell that it is made on.
    pub fn cell(self) -> CellId {
        let (Intent::Dig(cell) | Intent::Mark(cell) | Intent::Chord(cell)) = self;
        cell
    }

    /// The move that this stands for.
    pub fn action(self, game: &Game, controls: Controls) -> (Action, CellId) {
        let is_open = |cell| matches!(game.face(cell), Face::Open(_));
        match self {
            Intent::Dig(cell) if controls.click_chords && is_open(cell) => (Action::Chord, cell),
            Intent::Dig(cell) => (Action::Open, cell),
            Intent::Mark(cell) => (game.next_mark(cell, controls.questions), cell),
            Intent::Chord(cell) => (Action::Chord, cell),
        }
    }
}

/// The cells that look pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// This cell alone.
    Cell(CellId),
    /// The 3 × 3 block round this cell.
    Block(CellId),
}
