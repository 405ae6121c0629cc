//! What tells one game from every other.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// A random number that a game keeps from its start to the history, on any device. It is written
/// as 16 hex digits, since a JSON number can't hold 64 bits.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct GameId(pub u64);

impl GameId {
    /// The length of its text.
    pub const DIGITS: usize = 16;
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<GameId, ParseIntError> {
        u64::from_str_radix(text, 16).map(GameId)
    }
}
