//! Mouse, touch, keys and typed numbers, as pure state machines and parsers.

pub mod form;
pub mod keys;
pub mod mouse;
pub mod touch;

use crate::engine::minesweeper::{Action, CellId, Face, Game};

/// What a gesture asks for, before the game and the settings make it a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Open a covered cell, or chord on a number.
    Dig(CellId),
    Mark(CellId),
    Chord(CellId),
}

impl Intent {
    /// The move that this stands for.
    pub fn action(self, game: &Game, dig_chords: bool, questions: bool) -> (Action, CellId) {
        match self {
            Intent::Dig(cell) if dig_chords && is_open(game, cell) => (Action::Chord, cell),
            Intent::Dig(cell) => (Action::Open, cell),
            Intent::Mark(cell) => (game.next_mark(cell, questions), cell),
            Intent::Chord(cell) => (Action::Chord, cell),
        }
    }
}

/// The cells that look pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Cell(CellId),
    /// The 3 × 3 block round this cell.
    Block(CellId),
}

pub fn is_open(game: &Game, cell: CellId) -> bool {
    matches!(game.face(cell), Face::Open(_))
}
