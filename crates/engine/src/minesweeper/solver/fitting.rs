//! What the solver's counts say besides the odds: one layout that fits, and what the total adds.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Solver;
use super::bits::Spot;
use super::budget::{Budget, Stop};
use super::count::{Count, Total};
use super::deduce::Known;
use crate::minesweeper::{CellId, Layout, Position};

/// What one round of [`Fitting::layout`] costs for each cell of the board, besides its count.
const STEPS_PER_CELL: u64 = 16;

/// The layouts that fit a position and some suppositions.
pub(crate) struct Fitting<'a> {
    position: &'a Position,
    has_total: bool,
    known: Known,
    count: Count,
    budget: Budget,
}

impl<'a> Fitting<'a> {
    /// Those in which each `supposed` cell is a mine or is not, and is covered. Without
    /// `has_total`, they may have any number of mines. It fails if there are none.
    pub fn new(
        position: &'a Position,
        has_total: bool,
        supposed: &[(CellId, bool)],
    ) -> Result<Fitting<'a>, Stop> {
        let (size, mut known) = (position.size(), Known::default());
        known.read(position)?;
        for &(cell, is_mine) in supposed {
            if cell.index() >= size.area() || position.number(cell).is_some() {
                return Err(Stop::Impossible);
            }
            let spot = Spot::of(cell, size);
            if known.unknown.contains(spot) {
                known.decide(spot, is_mine);
            } else if known.mines.contains(spot) != is_mine {
                return Err(Stop::Impossible);
            }
        }
        let (count, budget) = (Count::default(), Budget(2 * Solver::FULL_BUDGET));
        let mut fitting = Fitting { position, has_total, known, count, budget };
        fitting.recount().map(|_| fitting)
    }

    /// Counts the layouts that are left, and returns the cells and mines that are still unknown.
    fn recount(&mut self) -> Result<Option<Total>, Stop> {
        let (size, known) = (self.position.size(), &mut self.known);
        self.budget.spend(STEPS_PER_CELL * size.area() as u64)?;
        known.settle(size)?;
        let cells = known.unknown.count(size);
        let mines = self.position.mines().checked_sub(known.mines.count(size));
        let total = mines.filter(|&mines| mines <= cells).map(|mines| Total { cells, mines });
        let total = self.has_total.then(|| total.ok_or(Stop::Impossible)).transpose()?;
        self.count.frontier.gather(size, &known.clues, &known.unknown, |clue| known.need(clue));
        self.count.run(total, &mut self.budget).map(|()| total)
    }

    /// One of them. With no total, the cells that touch no number stay empty.
    ///
    /// Each round counts the layouts that are left, and settles one more cell by its odds. So no
    /// choice is ever taken back, and the mines lie as they would in play.
    pub fn layout(mut self, seed: u64) -> Result<Layout, Stop> {
        let (size, mut rng) = (self.position.size(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let total = loop {
            let total = self.recount()?;
            let Some((spot, risk)) = self.count.cells().next() else { break total };
            self.known.decide(spot, rng.random::<f64>() < risk);
        };
        if let Some(Total { mut cells, mut mines }) = total {
            // The cells that touch no number take what is left.
            for spot in self.known.unknown.clone().spots(size) {
                let is_mine = rng.random_range(0..cells as u32) < mines as u32;
                self.known.decide(spot, is_mine);
                (cells, mines) = (cells - 1, mines - usize::from(is_mine));
            }
        }
        Ok(Layout::new(size, self.known.mines.spots(size).map(|spot| spot.cell(size))))
    }
}

/// A layout that fits `position`, and in which the covered `cell` is a mine or is not.
pub(crate) fn fitting(position: &Position, cell: CellId, is_mine: bool) -> Option<Layout> {
    Fitting::new(position, true, &[(cell, is_mine)]).ok()?.layout(cell.index() as u64).ok()
}

/// Whether the numbers prove no cell safe without the mine total. No single number may prove one.
pub(crate) fn needs_total(position: &Position) -> bool {
    let (mut known, mut count) = (Known::default(), Count::default());
    known.read(position).is_ok() && {
        let need = |clue| known.need(clue);
        count.frontier.gather(position.size(), &known.clues, &known.unknown, need);
        count.run(None, &mut Budget(Solver::FULL_BUDGET)).is_ok()
            && count.cells().all(|(_, risk)| risk > 0.0)
    }
}
