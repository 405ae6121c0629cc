//! What the coach finds of one move.

use serde::{Deserialize, Serialize};

use crate::minesweeper::CellId;

/// How sound a move was, by what the player could know when making it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Quality {
    /// All that it opened was provably safe, or promised to be.
    Certain,
    /// A toss that no number could ever settle. Waiting can never show its mine.
    Toss,
    /// A forced guess, about as good as the best.
    GoodGuess,
    /// A forced guess, clearly worse than another.
    PoorGuess,
    /// A forced guess that was not weighed against the others.
    ForcedGuess,
    /// A guess, when a provably safe cell might have spared it.
    NeedlessGuess,
    /// It provably opened a mine.
    Blunder,
    /// The position was too hard to count.
    Unknown,
}

impl Quality {
    /// Whether it is a guess that no safe cell could have spared.
    pub fn is_forced(self) -> bool {
        matches!(self, Self::Toss | Self::GoodGuess | Self::PoorGuess | Self::ForcedGuess)
    }
}

/// A move that opened something, with its quality.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// Its place in [`Game::moves`](crate::minesweeper::Game::moves).
    pub index: u32,
    /// How sound it was.
    pub quality: Quality,
    /// Its exact chance of hitting a mine, unless that was too hard to count.
    pub risk: Option<f64>,
    /// The lowest risk of any cell at the time, unless that was too hard to count.
    pub lowest: Option<f64>,
    /// For a forced guess, the safest of the guesses that could have taken its place.
    pub safest: Option<Choice>,
}

/// A cell that could be guessed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// Where it is.
    pub cell: CellId,
    /// Its exact chance of a mine.
    pub risk: f64,
}

impl Assessment {
    pub(super) fn certain(index: usize) -> Assessment {
        let (index, quality) = (index as u32, Quality::Certain);
        Assessment { index, quality, risk: Some(0.0), lowest: Some(0.0), safest: None }
    }
}
