//! Choosing the next step to show.

use super::advice::{Advice, Hint, Merit};
use super::board::Board;
use super::facts::Facts;
use super::{choose, guess};
use crate::minesweeper::{CellId, Position, Rules, solve};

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
    Rules::Standard.hint(position, flags, near)
}

impl Rules {
    /// As [`hint`], for a game under these rules.
    pub fn hint(self, position: &Position, flags: &[CellId], near: Option<CellId>) -> Hint {
        let Some(facts) = Facts::new(solve(position)) else { return Hint(Advice::Impossible) };
        let mut advice = advise(facts.board(position, flags, near), &facts);
        if let (Rules::NoLuck, Advice::Guess(guess)) = (self, &mut advice)
            && facts.odds.is_some()
            && facts.safe.is_empty()
        {
            (guess.risk, guess.merit) = (Some(0.0), Merit::Spared);
        }
        Hint(advice)
    }
}

pub(super) fn advise(mut board: Board, facts: &Facts) -> Advice {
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
