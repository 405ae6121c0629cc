//! What the solver's counts say besides the odds: one layout that fits, and what the total adds.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::minesweeper::solver::Solver;
use crate::minesweeper::solver::bits::Spot;
use crate::minesweeper::solver::budget::Budget;
use crate::minesweeper::solver::count::{Count, Total};
use crate::minesweeper::solver::deduce::Known;
use crate::minesweeper::{CellId, Layout, Position};

/// What one round of [`fitting`] costs for each cell of the board, besides its count.
const STEPS_PER_CELL: u64 = 16;

/// A layout that fits `position`, and in which the covered `cell` is a mine or is not.
///
/// Each round counts the layouts that are left, and settles one more cell by its odds. So no choice
/// is ever taken back, and the mines lie as they would in play.
pub(super) fn fitting(position: &Position, cell: CellId, is_mine: bool) -> Option<Layout> {
    let (size, mut known) = (position.size(), Known::default());
    if position.number(size.cell(cell.index())?).is_some() {
        return None;
    }
    known.read(position).ok()?;
    let spot = Spot::of(cell, size);
    if known.unknown.contains(spot) {
        known.decide(spot, is_mine);
    } else if known.mines.contains(spot) != is_mine {
        return None;
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(cell.index() as u64);
    let (mut count, mut budget) = (Count::default(), Budget(2 * Solver::FULL_BUDGET));
    let Total { mut cells, mut mines } = loop {
        budget.spend(STEPS_PER_CELL * size.area() as u64).ok()?;
        known.settle(size).ok()?;
        let cells = known.unknown.count(size);
        let mines = position.mines().checked_sub(known.mines.count(size));
        let total = Total { cells, mines: mines.filter(|&mines| mines <= cells)? };
        count.frontier.gather(size, &known.clues, &known.unknown, |clue| known.need(clue));
        count.run(Some(total), &mut budget).ok()?;
        let Some((spot, risk)) = count.cells().next() else { break total };
        known.decide(spot, rng.random::<f64>() < risk);
    };
    // The cells that touch no number take what is left.
    for spot in known.unknown.clone().spots(size) {
        let is_mine = rng.random_range(0..cells as u32) < mines as u32;
        known.decide(spot, is_mine);
        (cells, mines) = (cells - 1, mines - usize::from(is_mine));
    }
    Some(Layout::new(size, known.mines.spots(size).map(|spot| spot.cell(size))))
}

/// Whether the numbers prove no cell safe without the mine total. No single number may prove one.
pub(super) fn needs_total(position: &Position) -> bool {
    let (mut known, mut count) = (Known::default(), Count::default());
    known.read(position).is_ok() && {
        let need = |clue| known.need(clue);
        count.frontier.gather(position.size(), &known.clues, &known.unknown, need);
        count.run(None, &mut Budget(Solver::FULL_BUDGET)).is_ok()
            && count.cells().all(|(_, risk)| risk > 0.0)
    }
}
