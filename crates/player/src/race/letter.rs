//! What one link holds. `docs/formats.md` specifies it.

use std::fmt;
use std::str::FromStr;

use ninesquare_engine::Side;
use ninesquare_engine::minesweeper::formats::{GameError, seal, unseal};
use serde::{Deserialize, Serialize};

use super::half::Half;

const VERSION: u8 = 1;

/// The sender's half of a series, and the counts of the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub(super) id: u64,
    /// Who answered the first link; `None` in that link itself.
    pub(super) guest: Option<u64>,
    pub(super) sender: Side,
    pub(super) halves: [Half; 2],
}

/// Whether two halves could be those of one series.
pub(super) fn agree([first, second]: &[Half; 2]) -> bool {
    let follows = |setter: &Half, answerer: &Half| {
        setter.set.checked_sub(answerer.score.races()).is_some_and(|open| open <= 1)
    };
    first.is_sound() && second.is_sound() && follows(first, second) && follows(second, first)
}

impl fmt::Display for Letter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&seal(VERSION, &postcard::to_allocvec(self).or(Err(fmt::Error))?))
    }
}

impl FromStr for Letter {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Letter, GameError> {
        let letter: Option<Letter> = postcard::from_bytes(&unseal(VERSION, text)?).ok();
        let is_sound = |letter: &Letter| {
            let [host, guest] = &letter.halves;
            let is_invitation =
                letter.sender == Side::First && host.challenge.is_some() && guest.runs() == 0;
            agree(&letter.halves) && (letter.guest.is_some() || is_invitation)
        };
        letter.filter(is_sound).ok_or(GameError::Damaged)
    }
}
