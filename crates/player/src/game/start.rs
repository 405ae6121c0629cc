//! The rules of the first click. A game's `start` is the cell that was promised to be safe.

use ninesquare_engine::minesweeper::{Action, CellId, Game, Move, Start, Status};

use crate::game::source::Source;

/// The first cell that a game opened, unless it was a mine.
pub fn first_safe_cell(game: &Game) -> Option<CellId> {
    let mut replay = game.rewound(0);
    let opens = |step: &Move| !replay.apply(*step).is_empty() && step.action == Action::Open;
    let first = game.moves().iter().copied().find(opens)?.cell;
    (!game.layout()?.is_mine(first)).then_some(first)
}

/// A game's start, given the one that is stored with it. A board is dealt round its first click,
/// so a dealt game need store none.
pub fn promised(game: &Game, source: Source, stored: Option<CellId>) -> Option<CellId> {
    stored.or_else(|| source.is_dealt().then(|| first_safe_cell(game))?)
}

/// A game's start, as the coach takes it.
pub fn promise(start: Option<CellId>) -> Start {
    start.map_or(Start::Unprotected, Start::At)
}

/// Whether a game's first click was on its start.
pub fn began_safely(game: &Game, start: Option<CellId>) -> bool {
    start.is_some() && start == first_safe_cell(game)
}

/// The start, if the first click went to a mine instead.
pub fn ignored(game: &Game, start: Option<CellId>) -> Option<CellId> {
    start.filter(|_| game.status() == Status::Lost && first_safe_cell(game).is_none())
}
