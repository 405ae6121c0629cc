//! Who is played against, and the running score.

use std::fmt;
use std::str::FromStr;

use ninesquare_engine::tictactoe::{Opponent, Value};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::json::{ReadError, Stored};

/// Who plays the other side. Each has a game and a score of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Rival {
    /// One of the computers.
    Computer(Opponent),
    /// A second player at this device.
    Friend,
}

impl Rival {
    /// Every rival.
    pub const ALL: [Rival; 4] = [
        Rival::Computer(Opponent::Easy),
        Rival::Computer(Opponent::Classic),
        Rival::Computer(Opponent::Perfect),
        Rival::Friend,
    ];
}

impl fmt::Display for Rival {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Rival::Computer(opponent) => opponent.key(),
            Rival::Friend => "two-player",
        })
    }
}

impl FromStr for Rival {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Rival, ReadError> {
        Rival::ALL.into_iter().find(|it| it.to_string() == text).ok_or(ReadError::field("opponent"))
    }
}

/// Results for the player; with two players, for X.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Against whom.
    #[serde(rename = "opponent")]
    pub rival: Rival,
    /// Games won.
    pub won: u32,
    /// Games drawn.
    pub drawn: u32,
    /// Games lost.
    pub lost: u32,
}

impl Tally {
    /// No games yet.
    pub fn new(rival: Rival) -> Tally {
        Tally { rival, won: 0, drawn: 0, lost: 0 }
    }

    pub(super) fn add(&mut self, result: Value, points: i32) {
        let count = match result {
            Value::Win => &mut self.won,
            Value::Draw => &mut self.drawn,
            Value::Loss => &mut self.lost,
        };
        *count = count.saturating_add_signed(points);
    }

    /// The higher of each count. A sum would grow each time that one backup was imported.
    pub(crate) fn merged(self, other: Tally) -> Tally {
        Tally {
            rival: self.rival,
            won: self.won.max(other.won),
            drawn: self.drawn.max(other.drawn),
            lost: self.lost.max(other.lost),
        }
    }
}

impl Stored for Tally {
    type Fields = Tally;

    fn to_fields(&self) -> Tally {
        *self
    }

    fn from_fields(tally: Tally) -> Result<Tally, ReadError> {
        Ok(tally)
    }
}
