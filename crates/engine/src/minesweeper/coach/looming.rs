//! The 50/50s that may lie ahead. In a layout that holds one, half of all games are lost anyway. So
//! a guess is safer than it looks if it is a cell of one, or if one is likelier when it is a mine.

use super::oracle::Oracle;
use crate::minesweeper::{CellId, Odds, Position};

/// A 50/50 is not counted if its cells' risks, taken as independent, give it less chance than this.
const UNLIKELY: f64 = 0.001;

/// Columns and rows from a cell.
type Step = (isize, isize);

/// A place for a 50/50.
struct Shape {
    /// One side is safe, and the other holds mines.
    sides: [&'static [Step]; 2],
    /// The cells that could tell which, unless they are mines or off the board.
    witnesses: &'static [Step],
}

/// A pair in a row, a pair in a column, and a block of 2 × 2 with its mines on one diagonal.
const SHAPES: [Shape; 3] = [
    Shape {
        sides: [&[(0, 0)], &[(1, 0)]],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        sides: [&[(0, 0)], &[(0, 1)]],
        witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        sides: [&[(0, 0), (1, 1)], &[(1, 0), (0, 1)]],
        witnesses: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

/// A 50/50 that no number will settle, and that some layouts hold.
struct Looming {
    cells: Vec<CellId>,
    /// The share of layouts that hold it.
    chance: f64,
    /// The risks of the other cells in those.
    odds: Odds,
}

impl Shape {
    /// The 50/50 of this shape whose first cell is `origin`.
    fn at(
        &self,
        origin: CellId,
        position: &Position,
        odds: &Odds,
        oracle: &mut Oracle,
    ) -> Option<Looming> {
        let (column, row) = position.size().locate(origin);
        let at = |&(x, y): &Step| {
            position.size().at(column.checked_add_signed(x)?, row.checked_add_signed(y)?)
        };
        let risk = |cell| odds.risk(cell).unwrap_or(0.0);
        let witnesses = self.witnesses.iter().filter_map(at);
        let roughly = risk(origin) * witnesses.clone().map(risk).product::<f64>();
        if roughly < UNLIKELY || oracle.is_spent() {
            return None;
        }
        let mut supposed = Vec::new();
        for (side, is_mine) in self.sides.into_iter().zip([false, true]) {
            for step in side {
                supposed.push((at(step).filter(|&it| odds.is_undecided(it))?, is_mine));
            }
        }
        let cells = supposed.iter().map(|&(cell, _)| cell).collect();
        supposed.extend(witnesses.filter(|&it| odds.is_undecided(it)).map(|it| (it, true)));
        let given = oracle.suppose(position, &supposed).ok()?;
        // As many layouts have the two sides the other way round.
        let chance = 2.0 * (given.ln_layouts() - odds.ln_layouts()).exp();
        Some(Looming { cells, chance, odds: given })
    }
}

/// For each cell, the factor by which opening it safely raises the chance to get past the looming
/// 50/50s. It is 1 for a cell that has nothing to do with any.
pub(super) fn reliefs(position: &Position, odds: &Odds, oracle: &mut Oracle) -> Vec<f64> {
    let mut reliefs = vec![1.0; position.size().area()];
    let undecided = Vec::from_iter(position.covered().filter(|&cell| odds.is_undecided(cell)));
    let places = undecided.iter().flat_map(|&cell| SHAPES.iter().map(move |shape| (shape, cell)));
    for looming in places.filter_map(|(shape, cell)| shape.at(cell, position, odds, oracle)) {
        for &cell in &undecided {
            let safety = |odds: &Odds| 1.0 - odds.risk(cell).unwrap_or(0.0);
            let left = match looming.cells.contains(&cell) {
                true => 0.0,
                false => looming.chance * safety(&looming.odds) / safety(odds),
            };
            reliefs[cell.index()] *= (1.0 - left / 2.0) / (1.0 - looming.chance / 2.0);
        }
    }
    reliefs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::minesweeper::{Size, solve};

    fn reliefs_in_a_row_of_three(mines: usize) -> Vec<f64> {
        let position = Position::new(Size::new(3, 1).unwrap(), mines, |_| None);
        reliefs(&position, &solve(&position).unwrap(), &mut Oracle::new(10_000_000))
    }

    #[test]
    fn a_cell_of_a_pair_and_its_witness_both_gain() {
        // With two mines, each pair is a 50/50 in two layouts of three. An end is a cell of one
        // pair, and the other can't be a 50/50 if that end is safe.
        let expected = (1.0 - 1.0 / 3.0_f64).powi(-2);
        assert!(reliefs_in_a_row_of_three(2).iter().all(|it| (it - expected).abs() < 1e-9));
        // With one mine, the third cell would tell.
        assert_eq!(reliefs_in_a_row_of_three(1), [1.0; 3]);
    }
}
