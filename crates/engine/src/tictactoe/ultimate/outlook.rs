//! Who is ahead, as a proof or as an estimate.

use serde::{Deserialize, Serialize};

use super::position::Position;
use crate::tictactoe::Mark;

/// How a game ends under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// One side wins against any defence.
    Win {
        /// That side.
        winner: Mark,
        /// It needs at most this many more moves of its own; 0 once it has won.
        moves: u8,
    },
    /// Neither side can force a win.
    Draw,
}

/// What is known of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// The result is certain.
    Proved(Proof),
    /// The result is not known.
    Estimate {
        /// X's score in the search's trial games, a draw being half: from 1 to 99.
        x_percent: u8,
    },
}

impl Outlook {
    /// The score that `mark` may expect, for a chart. Only a proof gives 0 or 100.
    pub fn percent(self, mark: Mark) -> u8 {
        match self {
            Outlook::Proved(Proof::Win { winner, .. }) => 100 * u8::from(winner == mark),
            Outlook::Proved(Proof::Draw) => 50,
            Outlook::Estimate { x_percent } if mark == Mark::X => x_percent,
            Outlook::Estimate { x_percent } => 100_u8.saturating_sub(x_percent),
        }
    }

    /// From the mean score of the side to move, between 0 and 1.
    pub(super) fn estimate(position: &Position, mean: f32) -> Outlook {
        let percent = ((mean * 100.0 + 0.5) as u8).clamp(1, 99);
        let x_percent = if position.turn() == Mark::X { percent } else { 100 - percent };
        Outlook::Estimate { x_percent }
    }

    /// From the proved score of the side to move.
    pub(super) fn proved(position: &Position, score: Score) -> Outlook {
        let winner = match score {
            0 => return Outlook::Proved(Proof::Draw),
            1.. => position.turn(),
            _ => position.turn().other(),
        };
        let plies = (WIN - score.abs()) as u8 - position.plies;
        Outlook::Proved(Proof::Win { winner, moves: plies.div_ceil(2) })
    }
}

/// A result for one side: 0 for a draw, [`win_at`] for a win, and its negative for a loss.
pub(super) type Score = i8;

/// Above every score.
pub(super) const WIN: Score = 100;

/// The score of winning when the game is `plies` long. Sooner is better, and since it counts from
/// the first move, a score needs no adjusting as it passes up a search.
pub(super) fn win_at(plies: u8) -> Score {
    WIN - plies as Score
}
