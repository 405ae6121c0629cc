//! A game with someone elsewhere, who hears of each step by a link: a side, a turn, sent or not.

use ninesquare_engine::Side;
use serde::{Deserialize, Serialize};

/// This device's part in one such game. A step is a move of tic-tac-toe, or a run of a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correspondence {
    /// The side that it plays.
    pub side: Side,
    /// How many of that side's steps have left it.
    sent: u32,
    /// Whether the player has taken it off the list. It is kept, so that its links are still known.
    pub is_discarded: bool,
}

/// How far a game has got, for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    /// The steps that the side has made.
    pub made: u32,
    /// How many of them the other side is known to have seen.
    pub seen: u32,
    /// Who can go on; `None` once the game is over.
    pub turn: Option<Side>,
}

/// What a game needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A step by the player.
    YourTurn,
    /// A link, since the friend has not heard of the last step.
    ToSend,
    /// The friend's link.
    Waiting,
    /// Nothing.
    Over,
}

impl Correspondence {
    /// For a side that has sent nothing.
    pub fn new(side: Side) -> Correspondence {
        Correspondence { side, sent: 0, is_discarded: false }
    }

    /// What the game needs next.
    pub fn standing(self, steps: Steps) -> Standing {
        match steps.turn {
            _ if steps.made > self.sent.max(steps.seen) => Standing::ToSend,
            Some(side) if side == self.side => Standing::YourTurn,
            Some(_) => Standing::Waiting,
            None => Standing::Over,
        }
    }

    /// Takes note that a link has left with this many steps.
    pub(crate) fn note_sent(&mut self, made: u32) {
        self.sent = self.sent.max(made);
    }

    /// Takes note that the game has changed. A step in the place of one taken back is not sent.
    pub(crate) fn note_change(&mut self, steps: Steps) {
        (self.sent, self.is_discarded) = (self.sent.min(steps.made), false);
    }
}
