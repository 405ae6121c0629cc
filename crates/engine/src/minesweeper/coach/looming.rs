//! The 50/50s that may lie ahead. In a layout that holds one, half of all games are lost anyway, so
//! a guess on one of its cells takes no risk that waiting would avoid.

use super::oracle::Oracle;
use crate::minesweeper::{CellId, Odds, Position};

/// A 50/50 that needs more undecided cells than this to be mines is too unlikely to count.
const MOST_MISSING: usize = 3;

/// Columns and rows from the cell in question.
type Step = (isize, isize);

/// A place for a 50/50, in which the cell in question is safe.
struct Shape {
    /// Its other safe cells.
    safe: Vec<Step>,
    mines: Vec<Step>,
    /// The cells that could tell its two ways apart, unless they are mines or off the board.
    witnesses: Vec<Step>,
}

/// A pair of cells side by side, and a block of 2 × 2 with its mines on one diagonal, each four ways.
fn shapes() -> impl Iterator<Item = Shape> {
    let pair = |(x, y): Step| {
        let end = |along: isize| [-1, 0, 1].map(|by| (along * x + by * y, along * y + by * x));
        Shape { safe: Vec::new(), mines: vec![(x, y)], witnesses: [end(-1), end(2)].concat() }
    };
    let block = |(x, y): Step| Shape {
        safe: vec![(x, y)],
        mines: vec![(x, 0), (0, y)],
        witnesses: vec![(-x, -y), (-x, 2 * y), (2 * x, -y), (2 * x, 2 * y)],
    };
    let pairs = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().map(pair);
    pairs.chain([(1, 1), (-1, 1), (1, -1), (-1, -1)].into_iter().map(block))
}

/// The chance that the undecided `cell` is safe, and part of a 50/50 that no number will settle.
pub(super) fn chance(position: &Position, odds: &Odds, cell: CellId, oracle: &mut Oracle) -> f64 {
    let (column, row) = position.size().locate(cell);
    let at = |&(x, y): &Step| {
        position.size().at(column.checked_add_signed(x)?, row.checked_add_signed(y)?)
    };
    let share = |shape: Shape| {
        let mut supposed = vec![(cell, false)];
        for (steps, is_mine) in [(&shape.safe, false), (&shape.mines, true)] {
            for step in steps {
                supposed.push((at(step).filter(|&it| odds.is_undecided(it))?, is_mine));
            }
        }
        let witnesses = shape.witnesses.iter().filter_map(at);
        let missing = Vec::from_iter(witnesses.filter(|&it| odds.risk(it) != Some(1.0)));
        let is_possible = missing.iter().all(|&it| odds.is_undecided(it));
        if !is_possible || missing.len() > MOST_MISSING || oracle.is_spent() {
            return None;
        }
        supposed.extend(missing.into_iter().map(|it| (it, true)));
        Some((oracle.suppose(position, &supposed).ok()?.ln_layouts() - odds.ln_layouts()).exp())
    };
    shapes().filter_map(share).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::minesweeper::{Size, solve};

    #[test]
    fn it_is_the_share_of_layouts_with_such_a_pair() {
        // Of the three ways to put two mines in a row of three, one leaves the first cell safe. The
        // second cell could be the safe one instead, and no number would tell.
        let position = Position::new(Size::new(3, 1).unwrap(), 2, |_| None);
        let (odds, mut oracle) = (solve(&position).unwrap(), Oracle::new(10_000_000));
        assert!((chance(&position, &odds, CellId::new(0), &mut oracle) - 1.0 / 3.0).abs() < 1e-9);
        // With one mine, the third cell would tell.
        let position = Position::new(position.size(), 1, |_| None);
        assert_eq!(chance(&position, &solve(&position).unwrap(), CellId::new(0), &mut oracle), 0.0);
    }
}
