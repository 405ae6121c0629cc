//! The one deduction that stands between a player and some certain cells.
//!
//! The mines that one number shows are taken as seen, so that players with and without flags are
//! measured alike.

use super::advice::Proof;
use super::board::Board;
use super::choose::{MAX_ROUNDS, STEPS, claims, first_step, nearest};
use super::fewest::simplest;
use super::patterns::{full_numbers, named, pairs};
use super::tally::Budget;
use crate::minesweeper::CellId;

/// The easiest proof of one of `safe` or `mines`, which are certain and in index order. Where that
/// needs a mine that only a pattern shows, it is the pattern. It leans on no more than the board's
/// known mines, which must include those that one number shows. `None` once the budget is spent.
pub(super) fn easiest(
    board: &Board,
    safe: &[CellId],
    mines: &[CellId],
    budget: &mut Budget,
) -> Option<Proof> {
    by_patterns(board, safe, mines).or_else(|| {
        let granted = budget.0.min(STEPS);
        let mut own = Budget(granted);
        let proof = simplest(board, claims(board, safe, mines), &mut own);
        budget.0 -= granted - own.0;
        // A search that was cut short may cite the total without needing it.
        proof.filter(|_| own.0 > 0)
    })
}

fn by_patterns(start: &Board, safe: &[CellId], mines: &[CellId]) -> Option<Proof> {
    let hits = |proof: &&Proof| {
        proof.safe.iter().any(|cell| safe.binary_search(cell).is_ok())
            || proof.mines.iter().any(|cell| mines.binary_search(cell).is_ok())
    };
    let (mut board, mut learnt) = (start.clone(), Vec::new());
    for _ in 0..MAX_ROUNDS {
        let mut steps = Vec::new();
        // A 1-2-1 holds a 1-2, but a player sees it whole.
        for find in [full_numbers, named, pairs] {
            let found = find(&board);
            if let Some(goal) = nearest(&board, found.iter().filter(hits).cloned()) {
                return Some(first_step(&board, goal, &learnt, |mine| start.is_known(mine)));
            }
            steps.extend(found.into_iter().filter(|proof| !proof.mines.is_empty()));
        }
        if steps.is_empty() {
            break;
        }
        board.learn(steps.iter().flat_map(|proof| proof.mines.iter().copied()));
        learnt.extend(steps);
    }
    None
}
