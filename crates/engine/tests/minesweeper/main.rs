//! The rules of Minesweeper.

mod clicks;
mod deals;
mod history;
mod hunt;
mod metrics;
mod race;
mod random_play;
mod rules;

use ninesquare_engine::minesweeper::{Action, CellId, Game, Move};

/// Makes a move at a column and row, a second after the last, and returns the cells that changed.
fn play(game: &mut Game, action: Action, column: usize, row: usize) -> Vec<CellId> {
    let cell = game.size().at(column, row).unwrap();
    let at_ms = if game.moves().is_empty() { 0 } else { game.time_ms() + 1_000 };
    game.apply(Move { action, cell, at_ms })
}
