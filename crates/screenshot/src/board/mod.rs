//! The board of a picture: the best of the lattices in it, as far as it goes, with its cells named.

pub mod draft;
mod rim;
mod search;
mod walls;

pub use search::{Board, find};
