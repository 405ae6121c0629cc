//! Guesses that no safe cell can spare, so that they are forced whenever they are taken.
//!
//! On each board here, every certain mine is known and every safe cell ruled out.

use super::board::{Board, Rule};
use super::guess::ROUNDING;
use super::oracle::Oracle;
use super::tally::{Budget, tally};
use crate::minesweeper::{CellId, Odds};

/// The steps for finding out whether some cells always hold the same number of mines.
const TALLY_STEPS: usize = 100_000;

/// The most positions to which the safe cells beside a pocket are followed.
const MAX_POSITIONS: usize = 200;

/// Undecided cells of which the rest of the board can tell nothing.
pub(super) struct Pocket {
    /// In index order.
    pub cells: Vec<CellId>,
    /// Those whose risk stays the same, whatever the safe cells show.
    pub steady: Vec<CellId>,
}

/// The pocket of `cell`. `None` if a safe cell might change its risk.
pub(super) fn pocket(
    board: &Board,
    odds: &Odds,
    cell: CellId,
    oracle: &mut Oracle,
) -> Option<Pocket> {
    let (size, joined) = (board.size(), joined(board, odds, cell));
    let (mut cells, outside): (Vec<CellId>, Vec<CellId>) =
        undecided(board, odds).into_iter().partition(|cell| joined[cell.index()]);
    // If the two parts can trade mines, the total carries news from one to the other.
    if !hold_fixed_count(board, &outside) && !hold_fixed_count(board, &cells) {
        cells = undecided(board, odds);
    }
    let (mut steady, mut pending) = (cells.clone(), vec![(board.position.clone(), odds.clone())]);
    for _ in 0..MAX_POSITIONS {
        let Some((position, now)) = pending.pop() else { return Some(Pocket { cells, steady }) };
        let is_inside = |near| now.is_undecided(near) && cells.binary_search(&near).is_ok();
        let Some(safe) = now.safe().find(|&safe| size.neighbours(safe).any(is_inside)) else {
            continue;
        };
        for after in oracle.outcomes(&position, &now, safe)? {
            let risks = |cell| odds.risk(cell).zip(after.odds.risk(cell));
            steady.retain(|&cell| risks(cell).is_some_and(|(was, is)| (was - is).abs() < ROUNDING));
            pending.push((after.position, after.odds));
        }
        if !steady.contains(&cell) {
            break;
        }
    }
    None
}

/// The cells that may or may not be mines, in index order.
pub(super) fn undecided(board: &Board, odds: &Odds) -> Vec<CellId> {
    board.unknown().filter(|&cell| odds.is_undecided(cell)).collect()
}

/// Marks the undecided cells that reach `start` by touching each other or the same number.
fn joined(board: &Board, odds: &Odds, start: CellId) -> Vec<bool> {
    let (mut joined, mut pending) = (vec![false; board.size().area()], vec![start]);
    while let Some(cell) = pending.pop() {
        if odds.is_undecided(cell) && !std::mem::replace(&mut joined[cell.index()], true) {
            pending.extend(board.size().neighbours(cell));
            pending.extend(board.touching(cell).flat_map(|rule| &board.rules()[rule].cells));
        }
    }
    joined
}

/// Whether the numbers alone fix how many mines `cells` hold. No number touches both them and
/// another undecided cell.
fn hold_fixed_count(board: &Board, cells: &[CellId]) -> bool {
    let Some(&first) = cells.first() else { return true };
    if cells.iter().any(|&cell| board.touching(cell).next().is_none()) {
        return false;
    }
    let rules = board.outward(first).0.into_iter().map(|index| &board.rules()[index]);
    let rules: Vec<&Rule> = rules.filter(|r| cells.binary_search(&r.cells[0]).is_ok()).collect();
    tally(&rules, None, &mut Budget(TALLY_STEPS)).is_some_and(|tally| tally.is_fixed())
}
