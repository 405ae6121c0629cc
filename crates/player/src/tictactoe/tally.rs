//! The running score against one rival.

use ninesquare_engine::tictactoe::Value;
use serde::{Deserialize, Serialize};

use super::rival::Rival;
use crate::storage::json::{ReadError, Stored};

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
