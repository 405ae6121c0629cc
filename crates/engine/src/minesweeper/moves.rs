//! What a player does.

use serde::{Deserialize, Serialize};

use super::CellId;

/// The kind of a click. A mark names its result, so a replay needs none of the player's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Open a covered cell.
    Open,
    /// Open round a number that has its flags.
    Chord,
    /// Put a flag on a covered cell.
    Flag,
    /// Put a question mark on a covered cell.
    Question,
    /// Take the mark off a covered cell.
    Unmark,
}

/// One click. It is kept even if it changes nothing, since efficiency counts wasted clicks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// What was done.
    pub action: Action,
    /// Where.
    pub cell: CellId,
    /// The game's clock, in milliseconds.
    pub at_ms: u32,
}
