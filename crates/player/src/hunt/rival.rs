//! Who is played against.

use std::fmt;
use std::str::FromStr;

use ninesquare_engine::minesweeper::hunt::Opponent;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::storage::json::ReadError;

/// Who plays the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Rival {
    /// A computer.
    Computer(Opponent),
    /// A second player at this device.
    Friend,
}

impl Rival {
    /// The computers, weakest first, and then the friend.
    pub const ALL: [Rival; 4] = [
        Rival::Computer(Opponent::Easy),
        Rival::Computer(Opponent::Medium),
        Rival::Computer(Opponent::Hard),
        Rival::Friend,
    ];

    /// Its name in links and stored data.
    pub fn key(self) -> &'static str {
        match self {
            Rival::Computer(opponent) => opponent.key(),
            Rival::Friend => "two-player",
        }
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.key())
    }
}

impl FromStr for Rival {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Rival, ReadError> {
        Rival::ALL.into_iter().find(|it| it.key() == text).ok_or(ReadError::field("opponent"))
    }
}
