//! The two sides of a game.

use serde::{Deserialize, Serialize};

/// One of two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The one who opens.
    First,
    /// The other.
    Second,
}

impl Side {
    /// Both, in the order of play.
    pub const ALL: [Side; 2] = [Side::First, Side::Second];

    /// Its opponent.
    pub fn other(self) -> Side {
        self.of([Side::Second, Side::First])
    }

    /// 1 or 2.
    pub fn number(self) -> u8 {
        self.of([1, 2])
    }

    /// Its own of two things that are in the order of play.
    pub fn of<T>(self, [first, second]: [T; 2]) -> T {
        match self {
            Side::First => first,
            Side::Second => second,
        }
    }
}
