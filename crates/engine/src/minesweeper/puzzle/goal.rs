//! What a puzzle asks for.

use serde::{Deserialize, Serialize};

/// The move that solves a puzzle. Only a lesson or a drill asks for any but [`Goal::Open`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Open a provably safe cell.
    Open,
    /// Flag a provable mine.
    Flag,
    /// Open provably safe cells with a chord.
    Chord,
    /// Nothing is safe: open a cell with the lowest risk.
    Guess,
}
