//! A player's game of tic-tac-toe: whose turn it is, undo, and what it does to the score.

mod game;
mod tally;

pub use game::{Event, Match};
pub use tally::{Rival, Tally};
