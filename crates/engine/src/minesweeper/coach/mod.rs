//! The coach: hints that explain, the verdict on a loss, and the review of a game.
//! `docs/coach.md` tells how.

pub mod advice;
mod analysis;
mod assess;
mod board;
mod choose;
mod conflict;
mod easiest;
mod endgame;
mod fewest;
mod fifty;
mod forced;
mod guess;
mod kind;
mod luck;
mod oracle;
mod pace;
mod patterns;
mod pocket;
mod quality;
mod reading;
mod review;
mod solution;
mod start;
mod study;
mod suppose;
mod tally;
#[cfg(test)]
mod tests;
mod verdict;

pub use advice::Hint;
pub use analysis::{Analysis, Pause, Summary, analyse, summarise};
pub use conflict::{Conflict, conflict};
pub use kind::ProofKind;
pub use luck::{Luck, LuckTotal};
pub use quality::{Assessment, Choice, Quality};
pub use reading::{Lapse, LapseCause, Reading, Skill};
pub use review::{Grade, Graded, review};
pub(super) use solution::solution;
pub use start::Start;
pub use verdict::{Loss, Verdict, loss, verdict};

use super::{CellId, Game, Odds, Position, SolveError, solve};
use advice::Advice;
use board::Board;

/// A player who has left more certain mines than this without a flag, and more than half of them,
/// does not want to flag them all, and is shown only those that lead to a safe cell.
const MAX_LOOSE_MINES: usize = 8;

/// The simplest next step, nearest to the cell `near`; or the best guess if no cell is safe.
///
/// `flags` are never trusted: a reason leans on a flag only if it is provably right, and one that
/// is provably wrong is pointed out before all else.
///
/// ```
/// use ninesquare_engine::minesweeper::{Position, Size, hint};
///
/// // A 1 at the end of a row: `1..`
/// let position = Position::new(Size::new(3, 1)?, 1, |cell| (cell.index() == 0).then_some(1));
/// let first = hint(&position, &[], None);
/// assert_eq!(first.mines()[0].index(), 1);
/// let second = hint(&position, first.mines(), None);
/// assert_eq!(second.safe()[0].index(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(position: &Position, flags: &[CellId], near: Option<CellId>) -> Hint {
    Hint(match Facts::new(solve(position)) {
        Some(facts) => advise(facts.board(position, flags, near), &facts),
        None => Advice::Impossible,
    })
}

fn advise(mut board: Board, facts: &Facts) -> Advice {
    let flagged = |cell: &CellId| board.is_flagged(*cell);
    let wrong: Vec<CellId> = facts.safe.iter().copied().filter(flagged).collect();
    let loose: Vec<CellId> = facts.mines.iter().copied().filter(|cell| !flagged(cell)).collect();
    let flags_all = loose.len() <= MAX_LOOSE_MINES.max(facts.mines.len() / 2);
    let proof = if !wrong.is_empty() {
        choose::standing_alone(&mut board, &wrong, &[])
    } else if board.position.covered().count() == board.position.mines() {
        return Advice::Cleared;
    // Without the odds, a pattern might show a mine whose flag the next hint would not accept.
    } else if flags_all
        && facts.odds.is_some()
        && let Some(proof) = choose::at_a_glance(&board)
    {
        Some(proof)
    } else if !facts.safe.is_empty() {
        choose::towards_safe(&mut board, &facts.safe, &loose)
    } else if flags_all && !loose.is_empty() {
        choose::standing_alone(&mut board, &[], &loose)
    } else {
        None
    };
    if let Some(proof) = proof {
        return Advice::Sure(Box::new(proof));
    }
    board.learn(loose);
    let guess = match &facts.odds {
        Some(odds) => guess::best(&board, odds),
        None => guess::rough(&board),
    };
    guess.map_or(Advice::Cleared, Advice::Guess)
}

/// What the solver found out about a position.
struct Facts {
    safe: Vec<CellId>,
    mines: Vec<CellId>,
    /// `None` if the position is too hard. There may then be more certain cells than these.
    odds: Option<Odds>,
}

impl Facts {
    /// `None` for a position that no layout fits.
    fn new(solved: Result<Odds, SolveError>) -> Option<Facts> {
        match solved {
            Ok(odds) => {
                let (safe, mines) = (odds.safe().collect(), odds.mines().collect());
                Some(Facts { safe, mines, odds: Some(odds) })
            }
            Err(SolveError::TooHard { safe, mines }) => Some(Facts { safe, mines, odds: None }),
            Err(SolveError::Impossible) => None,
        }
    }

    /// The board on which the flags that are provably right are known mines.
    fn board<'a>(
        &self,
        position: &'a Position,
        flags: &[CellId],
        near: Option<CellId>,
    ) -> Board<'a> {
        let mut board = Board::new(position, flags, near);
        board.learn(flags.iter().copied().filter(|flag| self.mines.binary_search(flag).is_ok()));
        board
    }

    /// The board of `game` as its player sees it at a glance: the mines that one number shows are
    /// known too.
    fn seen_board<'a>(
        &self,
        game: &Game,
        position: &'a Position,
        near: Option<CellId>,
    ) -> Board<'a> {
        let mut board = self.board(position, &Vec::from_iter(game.flags()), near);
        board.learn_tight();
        board
    }

    /// The board on which every certain mine is known, and every safe cell ruled out.
    fn settled_board<'a>(&self, position: &'a Position, near: Option<CellId>) -> Board<'a> {
        let mut board = self.board(position, &self.mines, near);
        board.rule_out(&self.safe);
        board
    }
}
