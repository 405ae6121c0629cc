//! Choosing the next step to show.

use super::advice::{Advice, Hint, Merit, Proof};
use super::board::Board;
use super::choose::STEPS;
use super::derive::{Preference, derive};
use super::facts::Facts;
use super::guess;
use super::tally::Budget;
use crate::minesweeper::{CellId, Position, Rules, solve};

/// The simplest proof of a safe cell, of equals the nearest to the cell `near`; or the best guess if
/// no cell is safe. The mines that the proof needs are steps of it.
///
/// `flags` are never trusted: a reason leans on a flag only if it is provably right, and one that
/// is provably wrong is pointed out before all else.
///
/// ```
/// use ninesquare_engine::minesweeper::{Position, Size, hint};
///
/// // A 1 at the end of a row: `1..`
/// let position = Position::new(Size::new(3, 1)?, 1, |cell| (cell.index() == 0).then_some(1));
/// let hint = hint(&position, &[], None);
/// assert_eq!(hint.safe()[0].index(), 2);
/// assert_eq!(hint.proof().unwrap().to_show[0].index(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(position: &Position, flags: &[CellId], near: Option<CellId>) -> Hint {
    Rules::Standard.hint(position, flags, near)
}

impl Rules {
    /// As [`hint`], for a game under these rules.
    pub fn hint(self, position: &Position, flags: &[CellId], near: Option<CellId>) -> Hint {
        let Some(facts) = Facts::new(solve(position)) else { return Hint(Advice::Impossible) };
        self.hint_of(advise(facts.board(position, flags, near), &facts), &facts)
    }

    /// Under No luck, a guess that is forced is safe.
    pub(super) fn hint_of(self, mut advice: Advice, facts: &Facts) -> Hint {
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
    if let Some(proof) = to_safe_cell(&board, &facts.safe) {
        return Advice::Sure(Box::new(proof));
    } else if board.position.covered().count() == board.position.mines() {
        return Advice::Cleared;
    }
    board.learn(facts.mines.iter().copied());
    let guess = match &facts.odds {
        Some(odds) => guess::best(&board, odds),
        None => guess::rough(&board),
    };
    guess.map_or(Advice::Cleared, Advice::Guess)
}

/// The proof of one of `safe`; if any has a flag, of one of those.
pub(super) fn to_safe_cell(board: &Board, safe: &[CellId]) -> Option<Proof> {
    let wrong = Vec::from_iter(safe.iter().copied().filter(|&cell| board.is_flagged(cell)));
    let wanted = if wrong.is_empty() { safe } else { &wrong };
    derive(board, (wanted, &[]), Preference::Nearest, &mut Budget(STEPS))
}
