//! Who is played against, and at which tic-tac-toe.

use std::fmt;
use std::str::FromStr;

use ninesquare_engine::tictactoe::{Opponent, ultimate};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::either::Variant;
use crate::storage::json::ReadError;

/// Who plays the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Rival {
    /// One of the plain game's computers.
    Computer(Opponent),
    /// A second player at this device, in the plain game.
    Friend,
    /// One of Ultimate's computers.
    UltimateComputer(ultimate::Opponent),
    /// A second player at this device, in Ultimate.
    UltimateFriend,
    /// A player elsewhere. Each such game is stored by its id, and there is no score.
    ByLink(Variant),
}

impl Rival {
    /// The plain game's computers, weakest first.
    pub const COMPUTERS: [Rival; 3] = [
        Rival::Computer(Opponent::Easy),
        Rival::Computer(Opponent::Classic),
        Rival::Computer(Opponent::Perfect),
    ];

    /// Those at this device in Ultimate.
    pub const ULTIMATE: [Rival; 5] = [
        Rival::UltimateComputer(ultimate::Opponent::Easy),
        Rival::UltimateComputer(ultimate::Opponent::Medium),
        Rival::UltimateComputer(ultimate::Opponent::Hard),
        Rival::UltimateComputer(ultimate::Opponent::Master),
        Rival::UltimateFriend,
    ];

    /// Every rival that has a stored game and a score of its own.
    pub fn stored() -> impl Iterator<Item = Rival> {
        Rival::COMPUTERS.into_iter().chain([Rival::Friend]).chain(Rival::ULTIMATE)
    }

    /// The game that it plays.
    pub fn variant(self) -> Variant {
        match self {
            Rival::Computer(_) | Rival::Friend => Variant::Plain,
            Rival::UltimateComputer(_) | Rival::UltimateFriend => Variant::Ultimate,
            Rival::ByLink(variant) => variant,
        }
    }

    /// Whether it is a computer.
    pub fn is_computer(self) -> bool {
        matches!(self, Rival::Computer(_) | Rival::UltimateComputer(_))
    }

    /// Whether it is a second player at this device.
    pub fn is_friend(self) -> bool {
        matches!(self, Rival::Friend | Rival::UltimateFriend)
    }

    /// Whether it is a player elsewhere.
    pub fn is_by_link(self) -> bool {
        matches!(self, Rival::ByLink(_))
    }

    /// Its name within its game, as `level` has it in an address.
    pub fn key(self) -> &'static str {
        match self {
            Rival::Computer(opponent) => opponent.key(),
            Rival::UltimateComputer(opponent) => opponent.key(),
            Rival::Friend | Rival::UltimateFriend => "two-player",
            Rival::ByLink(_) => "link",
        }
    }
}

/// Its name in stored data.
impl fmt::Display for Rival {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.variant() == Variant::Ultimate { "ultimate-" } else { "" };
        write!(out, "{prefix}{}", self.key())
    }
}

impl FromStr for Rival {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Rival, ReadError> {
        Rival::stored().find(|it| it.to_string() == text).ok_or(ReadError::field("opponent"))
    }
}
