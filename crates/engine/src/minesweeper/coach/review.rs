//! The grade of each move: its [`Assessment`] in brief.

use serde::{Deserialize, Serialize};

use super::assess::Assessor;
use super::quality::{Assessment, Quality};
use super::start::Start;
use crate::minesweeper::Game;

/// How sound a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    /// All that it opened was provably safe.
    Certain,
    /// A guess that no safe cell could have spared.
    ForcedGuess,
    /// A guess, when a provably safe cell might have spared it.
    NeedlessGuess,
    /// It provably opened a mine.
    Blunder,
    /// The position was too hard to count.
    Unknown,
}

/// A move that opened something, with its grade.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    /// Its place in [`Game::moves`].
    pub index: u32,
    /// How sound it was.
    pub grade: Grade,
    /// Its exact chance of hitting a mine, unless that was too hard to count.
    pub risk: Option<f64>,
    /// The lowest risk of any cell at the time, unless that was too hard to count.
    pub lowest: Option<f64>,
}

impl From<Quality> for Grade {
    fn from(quality: Quality) -> Grade {
        match quality {
            Quality::Certain => Grade::Certain,
            Quality::Toss | Quality::GoodGuess | Quality::PoorGuess | Quality::ForcedGuess => {
                Grade::ForcedGuess
            }
            Quality::NeedlessGuess => Grade::NeedlessGuess,
            Quality::Blunder => Grade::Blunder,
            Quality::Unknown => Grade::Unknown,
        }
    }
}

impl From<Assessment> for Graded {
    fn from(Assessment { index, quality, risk, lowest, .. }: Assessment) -> Graded {
        Graded { index, grade: quality.into(), risk, lowest }
    }
}

/// Grades every move that opened something. With `protected_start`, the first of them was promised
/// to be safe.
///
/// ```
/// use ninesquare_engine::minesweeper::{Action, Game, Grade, Layout, Move, Size, review};
///
/// let size = Size::new(4, 1)?;
/// let cells: Vec<_> = size.cells().collect();
/// let mut game = Game::on(Layout::new(size, [cells[1]]));
/// for cell in [cells[0], cells[1]] {
///     game.apply(Move { action: Action::Open, cell, at_ms: 0 });
/// }
/// let grades: Vec<_> = review(&game, false).iter().map(|step| step.grade).collect();
/// assert_eq!(grades, [Grade::ForcedGuess, Grade::Blunder]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(game: &Game, protected_start: bool) -> Vec<Graded> {
    let start = if protected_start { Start::Protected } else { Start::Unprotected };
    Assessor::hasty().assess_all(game, start).into_iter().map(Graded::from).collect()
}
