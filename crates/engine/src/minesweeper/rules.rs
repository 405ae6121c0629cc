//! What decides a guess.

use serde::{Deserialize, Serialize};

use super::Odds;

/// The rules of a game. The coach judges by them: see [`Rules::analyse`] and [`Rules::loss`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rules {
    /// The mines stay where they were laid.
    #[default]
    Standard,
    /// A guess is safe if no cell is provably safe, and loses if one is: see [`super::no_luck`].
    NoLuck,
}

impl Rules {
    /// The chance that opening each cell loses, given the chance that each holds a mine.
    pub fn risks(self, odds: Odds) -> Odds {
        match self {
            Rules::Standard => odds,
            Rules::NoLuck if odds.safe().next().is_some() => odds.with_undecided(1.0),
            Rules::NoLuck => odds.with_undecided(0.0),
        }
    }
}
