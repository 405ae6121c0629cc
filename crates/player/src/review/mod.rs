//! Looking at a game or a position without playing it.

pub mod analysis;
pub mod timeline;
