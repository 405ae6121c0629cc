//! Finds a coin toss that no number can ever decide. It has to be taken some time, and taken
//! first, its number may spare another guess.

use super::board::{Board, distinct};
use crate::minesweeper::CellId;

/// The cells of such a toss, on a board where every certain mine is known.
pub(super) fn unavoidable(board: &Board) -> Option<Vec<CellId>> {
    let mut chained = vec![false; board.size().area()];
    for rule in board.rules().iter().filter(|rule| rule.need() == 1) {
        // Two cells with one mine at most: if it is in either, only opening one tells which.
        for (place, &first) in rule.cells.iter().enumerate() {
            for &second in &rule.cells[..place] {
                if look_alike(board, &[vec![first], vec![second]]) {
                    return Some(vec![second, first]);
                }
            }
        }
        if rule.cells.len() == 2 && !chained[rule.cells[0].index()] {
            let sides = chain(board, rule.cells[0], &mut chained);
            if look_alike(board, &sides) {
                return Some(sides.concat());
            }
        }
    }
    None
}

/// The cells linked to `start` by numbers with one mine in two cells. All of one side are mines,
/// and all of the other are safe.
fn chain(board: &Board, start: CellId, chained: &mut [bool]) -> [Vec<CellId>; 2] {
    let mut sides = [Vec::new(), Vec::new()];
    let mut pending = vec![(start, 0)];
    while let Some((cell, side)) = pending.pop() {
        if std::mem::replace(&mut chained[cell.index()], true) {
            continue;
        }
        sides[side].push(cell);
        for rule in board.touching(cell).map(|index| &board.rules()[index]) {
            if rule.need() == 1 && rule.cells.len() == 2 {
                pending.extend(rule.cells.iter().map(|&other| (other, 1 - side)));
            }
        }
    }
    sides
}

/// Whether the mine total, and every other cell that is open or could be, read the same whichever
/// side holds the mines.
fn look_alike(board: &Board, sides: &[Vec<CellId>; 2]) -> bool {
    let size = board.size();
    let blind = |cell: CellId| {
        let touched = |side: &[CellId]| size.neighbours(cell).filter(|c| side.contains(c)).count();
        board.is_known(cell)
            || sides.iter().any(|side| side.contains(&cell))
            || touched(&sides[0]) == touched(&sides[1])
    };
    let around = sides.iter().flatten().flat_map(|&cell| size.neighbours(cell));
    sides[0].len() == sides[1].len() && distinct(around).into_iter().all(blind)
}
