//! The Minesweeper board. It takes the looks of its cells and sends intents, so any page can use it.

mod cell;
mod grid;
mod keys;
mod look;
mod mouse;
mod moving;
mod target;
mod touch;
mod viewport;

pub use grid::Board;
pub use look::{BoardStatus, Look};
pub use viewport::{Viewport, use_viewport};
