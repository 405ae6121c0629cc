//! Whether a loss was the player's fault.

use serde::{Deserialize, Serialize};

use super::Facts;
use super::advice::{Advice, Hint, Proof};
use super::choose::standing_alone;
use super::oracle::Oracle;
use super::review::{Grade, grade};
use crate::minesweeper::solver::Solver;
use crate::minesweeper::{CellId, Game, Status, solve};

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
    /// No cell was safe, and the guess failed.
    Unlucky {
        /// The chance that the move would hit a mine.
        risk: f64,
        /// The lowest risk of any cell.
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
    let (&fatal, earlier) = game.moves().split_last().filter(|_| game.status() == Status::Lost)?;
    let before = game.rewound(earlier.len());
    let position = before.position()?;
    let facts = Facts::new(solve(&position))?;
    let flags: Vec<CellId> = before.flags().collect();
    let prove = |safe: &[CellId], mines: &[CellId]| {
        let mut board = facts.board(&position, &flags, Some(fatal.cell));
        let told = |proof: Proof| Hint(Advice::Sure(Box::new(proof)));
        (safe.len() + mines.len() > 0).then(|| standing_alone(&mut board, safe, mines))?.map(told)
    };

    let mut hit = before.targets(fatal.action, fatal.cell);
    hit.retain(|cell| facts.mines.contains(cell));
    // A wrong flag beside the move is likely what misled it.
    let beside =
        |cell: &CellId| game.size().distance(*cell, fatal.cell) == 1 && flags.contains(cell);
    let misleading: Vec<CellId> = facts.safe.iter().copied().filter(beside).collect();
    let safe = if misleading.is_empty() { &facts.safe } else { &misleading };
    let proved = prove(&[], &hit).map(Verdict::Mine);
    proved.or_else(|| prove(safe, &[]).map(Verdict::SafeCell)).or_else(|| {
        let mut oracle = Oracle::new(Solver::FULL_BUDGET);
        let graded = grade(&before, fatal, &position, &facts, &mut oracle);
        Some(match (graded.grade, graded.risk, graded.lowest) {
            (Grade::Blunder, ..) => Verdict::ClashingFlags,
            (Grade::ForcedGuess, Some(risk), Some(lowest)) => Verdict::Unlucky { risk, lowest },
            _ => Verdict::Unknown,
        })
    })
}
