//! The 9 × 9 board of Ultimate.

mod aim;
mod cell;
mod grid;

pub use grid::UltimateBoard;
