//! Whether a loss was the player's fault.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Hint};
use super::assess::Assessor;
use super::blame::{Blame, blame};
use super::choose::STEPS;
use super::facts::Facts;
use super::quality::{Assessment, Quality};
use super::tally::Budget;
use crate::minesweeper::{Action, CellId, Face, Game, Move, Position, Rules, Status, solve};

/// The verdict on a loss. A proof is of the board as it stood before the fatal move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// The proof that a cell which the move opened was a mine.
    Mine(Hint),
    /// The proof of a cell that was safe. It may be one that the player had flagged.
    SafeCell(Hint),
    /// A chord had to hit a mine, though no single cell was certain: its flags could not all be
    /// right at once.
    ClashingFlags,
    /// No safe cell could have spared the guess, and it failed.
    Unlucky {
        /// The chance that the move would hit a mine.
        risk: f64,
        /// The lowest risk of any guess that could have been made in its place.
        lowest: f64,
    },
    /// The position was too hard to count.
    Unknown,
}

impl Verdict {
    /// Whether logic alone would have spared the loss; `None` if that is not known.
    pub fn avoidable(&self) -> Option<bool> {
        match self {
            Verdict::Mine(_) | Verdict::SafeCell(_) | Verdict::ClashingFlags => Some(true),
            Verdict::Unlucky { .. } => Some(false),
            Verdict::Unknown => None,
        }
    }
}

/// The verdict on a lost game; `None` for any other.
///
/// ```
/// use ninesquare_engine::minesweeper::{Action, Game, Layout, Move, Size, Verdict, verdict};
///
/// let size = Size::new(2, 2)?;
/// let cell = size.centre();
/// let mut game = Game::on(Layout::new(size, [cell]));
/// game.apply(Move { action: Action::Open, cell, at_ms: 0 });
/// assert_eq!(verdict(&game).and_then(|verdict| verdict.avoidable()), Some(false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verdict(game: &Game) -> Option<Verdict> {
    Rules::Standard.verdict(game)
}

/// How a game was lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    /// Whether it was the player's fault, with the proof.
    pub verdict: Verdict,
    /// The fatal move. It tells a toss and a good guess from a poor one.
    pub fatal: Assessment,
    /// If that was a chord, the flags round it that stood on safe cells, provably or not.
    pub wrong_flags: Vec<CellId>,
}

/// All that there is to say of a lost game's last move; `None` for any other game.
pub fn loss(game: &Game) -> Option<Loss> {
    Rules::Standard.loss(game)
}

impl Rules {
    /// As [`verdict`], for a game under these rules.
    pub fn verdict(self, game: &Game) -> Option<Verdict> {
        judge(game, Assessor::hasty().under(self)).map(|loss| loss.verdict)
    }

    /// As [`loss`], for a game under these rules.
    pub fn loss(self, game: &Game) -> Option<Loss> {
        judge(game, Assessor::thorough().under(self))
    }
}

fn judge(game: &Game, mut assessor: Assessor) -> Option<Loss> {
    let (&step, earlier) = game.moves().split_last().filter(|_| game.status() == Status::Lost)?;
    let before = game.rewound(earlier.len());
    let position = before.position()?;
    let facts = Facts::new(solve(&position))?;
    let fatal = assessor.assess(&before, step, &position, &facts);
    let verdict = match (fatal.quality, fatal.risk, fatal.lowest, fatal.safest) {
        (quality, Some(risk), Some(lowest), Some(safest)) if quality.is_forced() => {
            // A safe cell that could not have spared the guess was no way round it.
            Verdict::Unlucky { risk, lowest: if lowest > 0.0 { lowest } else { safest.risk } }
        }
        (quality, ..) => proved(&before, step, &position, &facts).unwrap_or(match quality {
            Quality::Blunder => Verdict::ClashingFlags,
            _ => Verdict::Unknown,
        }),
    };
    let chorded = game.size().neighbours(step.cell).filter(|_| step.action == Action::Chord);
    let wrong_flags = chorded.filter(|&cell| game.face(cell) == Face::WrongFlag).collect();
    Some(Loss { verdict, fatal, wrong_flags })
}

/// The proof of a mine that `fatal` opened, or else of a safe cell.
fn proved(before: &Game, fatal: Move, position: &Position, facts: &Facts) -> Option<Verdict> {
    let Blame { proof, is_of_hit, .. } =
        blame(before, fatal, (position, facts), &mut Budget(STEPS))?;
    let hint = Hint(Advice::Sure(Box::new(proof)));
    Some(if is_of_hit { Verdict::Mine(hint) } else { Verdict::SafeCell(hint) })
}
