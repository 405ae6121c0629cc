//! The rules of both games. Randomness comes in as an `Rng` and time as a number; there is no
//! browser, clock, storage or wording here.

mod date;
pub mod minesweeper;
pub mod tictactoe;

pub use date::Date;
