//! Guesses that no safe cell can spare, so that they are forced whenever they are taken.
//!
//! On each board here, every certain mine is known and every safe cell ruled out.

use super::board::{Board, Rule, distinct};
use super::fifty::{is_chained, look_alike};
use super::guess::ROUNDING;
use super::oracle::Oracle;
use super::tally::{Budget, tally};
use crate::minesweeper::{CellId, Odds};

/// The steps for finding out whether some cells always hold the same number of mines.
const TALLY_STEPS: usize = 100_000;

/// Whether every layout with a mine in `cell` has a twin without one, which no number outside the
/// toss tells from it.
pub(super) fn is_toss(board: &Board, odds: &Odds, cell: CellId, oracle: &mut Oracle) -> bool {
    let size = board.size();
    let near = distinct(size.neighbours(cell).flat_map(|near| size.neighbours(near).chain([near])));
    let mut twins = near.into_iter().filter(|&twin| {
        twin != cell && is_undecided(odds, twin) && look_alike(board, &[vec![cell], vec![twin]])
    });
    // Were both mines, the numbers could show that. They never are if their risks add up.
    let never_both = |twin| {
        let apart: f64 = [cell, twin].into_iter().filter_map(|cell| odds.risk(cell)).sum();
        let joint = oracle.joint_risk(board.position, odds, &[cell, twin], &[]);
        joint.is_some_and(|joint| joint >= apart * (1.0 - ROUNDING))
    };
    is_chained(board, cell) || twins.any(never_both)
}

/// Undecided cells, `cell` among them, of which nothing can be learnt until one of them is
/// guessed. `None` if a safe cell might tell something of it.
pub(super) fn pocket(
    board: &Board,
    odds: &Odds,
    cell: CellId,
    oracle: &mut Oracle,
) -> Option<Vec<CellId>> {
    let (size, joined) = (board.size(), joined(board, odds, cell));
    let (mut inside, outside): (Vec<CellId>, Vec<CellId>) =
        undecided(board, odds).into_iter().partition(|cell| joined[cell.index()]);
    // If the two parts can trade mines, the total carries news from one to the other.
    if !hold_fixed_count(board, &outside) && !hold_fixed_count(board, &inside) {
        inside = undecided(board, odds);
    }
    let borders = |safe: &CellId| size.neighbours(*safe).any(|c| inside.binary_search(&c).is_ok());
    let tells_nothing =
        |safe| oracle.outcomes(board.position, odds, safe).is_some_and(|shown| shown.len() == 1);
    let sealed = odds.safe().filter(borders).all(tells_nothing);
    sealed.then_some(inside)
}

/// The cells that may or may not be mines, in index order.
pub(super) fn undecided(board: &Board, odds: &Odds) -> Vec<CellId> {
    board.unknown().filter(|&cell| is_undecided(odds, cell)).collect()
}

fn is_undecided(odds: &Odds, cell: CellId) -> bool {
    odds.risk(cell).is_some_and(|risk| risk > 0.0 && risk < 1.0)
}

/// Marks the undecided cells that reach `start` by touching each other or the same number.
fn joined(board: &Board, odds: &Odds, start: CellId) -> Vec<bool> {
    let (mut joined, mut pending) = (vec![false; board.size().area()], vec![start]);
    while let Some(cell) = pending.pop() {
        if is_undecided(odds, cell) && !std::mem::replace(&mut joined[cell.index()], true) {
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
