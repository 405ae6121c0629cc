//! The exact solver: the chance of a mine in every covered cell. `docs/solver.md` has figures.
//!
//! `deduce` first decides what single numbers can. A number that still has undecided neighbours is
//! a clue, and `frontier` merges cells that touch the same clues into groups, of which only the sum
//! matters. Each group starts as one of the `tables`, which are joined in the `order` that keeps
//! their borders narrow. The `circuit` records the joins and counts the layouts, and a binomial
//! lays the other mines in the cells that no clue touches. A cell is certain when its count with a
//! mine, or without one, is zero; any other chance is kept strictly between 0 and 1.
//!
//! The budget is 500 million steps, 2^20 products and 2^21 counts (about 60 MB each at most), and
//! 32 clues on one border. If 10 million steps are not enough, overlapping patches are counted
//! first.

pub(super) mod bits;
pub(super) mod budget;
mod circuit;
pub(super) mod count;
pub(super) mod deduce;
mod draw;
pub(super) mod fitting;
mod frontier;
mod odds;
mod order;
mod tables;
mod weight;

use rand::Rng;
use rand::seq::SliceRandom;

use bits::{Bits, MARGIN, Spot, rows};
use budget::{Budget, Stop};
use count::{Count, Total};
use deduce::Known;
pub use odds::{Odds, SolveError};

use super::{CellId, Density, Layout, Position, Size};

/// The steps of a plain count. Only a position that needs more is worth simplifying first.
const FIRST_TRY: u64 = 10_000_000;
const PATCH_SIDE: usize = 10;

/// The exact chance of a mine in each covered cell, where every layout that fits the numbers and
/// the mine total is equally likely.
///
/// ```
/// use ninesquare_engine::minesweeper::{Position, Size, solve};
///
/// // A 1 between two covered cells, and one more covered cell beyond: `.1..`
/// let size = Size::new(4, 1)?;
/// let odds = solve(&Position::new(size, 1, |cell| (cell.index() == 1).then_some(1)))?;
/// let risks: Vec<_> = size.cells().map(|cell| odds.risk(cell)).collect();
/// assert_eq!(risks, [Some(0.5), None, Some(0.5), Some(0.0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position) -> Result<Odds, SolveError> {
    Solver::default().solve(position, &[], Solver::FULL_BUDGET)
}

/// A solver that keeps its buffers from one position to the next.
#[derive(Debug, Default)]
pub(crate) struct Solver {
    known: Known,
    count: Count,
    /// What stands in for the mine total, if that is unknown.
    density: Option<Density>,
}

impl Solver {
    /// The steps that [`solve`] allows. A step is about a nanosecond of native work.
    pub(crate) const FULL_BUDGET: u64 = 500_000_000;

    /// As [`solve`], but too hard after this many `steps`, and only for the layouts in which each
    /// `supposed` cell is a mine or not, as it says. Those cells must be undecided.
    pub(crate) fn solve(
        &mut self,
        position: &Position,
        supposed: &[(CellId, bool)],
        steps: u64,
    ) -> Result<Odds, SolveError> {
        match self.read(position, supposed).and_then(|()| self.count_layouts(position, steps)) {
            Ok(()) => Ok(self.odds(position)),
            Err(Stop::Impossible) => Err(SolveError::Impossible),
            Err(Stop::TooHard) => {
                let found = self.known_odds(position, f64::NAN);
                Err(SolveError::TooHard {
                    safe: found.safe().collect(),
                    mines: found.mines().collect(),
                })
            }
        }
    }

    /// The risks where the position's total is ignored, and each cell is a mine by `density` until
    /// the numbers are heard. No layouts are counted.
    pub(crate) fn estimate(
        position: &Position,
        density: Density,
        steps: u64,
    ) -> Result<Odds, SolveError> {
        Solver { density: Some(density), ..Solver::default() }.solve(position, &[], steps)
    }

    /// One of the layouts that [`Solver::solve`] counts, each as likely as any other.
    pub(crate) fn draw(
        &mut self,
        position: &Position,
        supposed: &[(CellId, bool)],
        rng: &mut dyn Rng,
    ) -> Result<Layout, SolveError> {
        self.solve(position, supposed, Solver::FULL_BUDGET)?;
        let (size, mut rest) = (position.size(), self.known.unknown.clone());
        let due = self.count.draw(rest.count(size), rng);
        let mut groups = vec![Vec::new(); due.len()];
        for &(spot, group) in &self.count.frontier.cells {
            groups[group].push(spot);
            rest[spot.y] &= !(1 << spot.x);
        }
        let mut mines: Vec<Spot> = self.known.mines.spots(size).collect();
        for (mut cells, due) in groups.into_iter().zip(due) {
            mines.extend(cells.partial_shuffle(rng, due.into()).0.iter());
        }
        let (mut rest, due) = (Vec::from_iter(rest.spots(size)), position.mines() - mines.len());
        mines.extend(rest.partial_shuffle(rng, due).0.iter());
        Ok(Layout::new(size, mines.into_iter().map(|spot| spot.cell(size))))
    }

    fn read(&mut self, position: &Position, supposed: &[(CellId, bool)]) -> Result<(), Stop> {
        self.known.read(position)?;
        for &(cell, mine) in supposed {
            self.known.decide(Spot::of(cell, position.size()), mine);
        }
        if supposed.is_empty() { Ok(()) } else { self.known.settle(position.size()) }
    }

    fn count_layouts(&mut self, position: &Position, steps: u64) -> Result<(), Stop> {
        let first = self.count_whole(position, &mut Budget(steps.min(FIRST_TRY)));
        if first != Err(Stop::TooHard) || steps <= FIRST_TRY {
            return first;
        }
        let mut budget = Budget(steps - FIRST_TRY);
        self.decide_by_patches(position.size(), &mut budget)?;
        self.count_whole(position, &mut budget)
    }

    fn count_whole(&mut self, position: &Position, budget: &mut Budget) -> Result<(), Stop> {
        let (size, known) = (position.size(), &self.known);
        self.count.frontier.gather(size, &known.clues, &known.unknown, |clue| known.need(clue));
        if let Some(density) = self.density {
            return self.count.estimate(density.chance(), budget);
        }
        let cells = known.unknown.count(size);
        let mines = position.mines().checked_sub(known.mines.count(size));
        let mines = mines.filter(|&mines| mines <= cells).ok_or(Stop::Impossible)?;
        self.count.run(Some(Total { cells, mines }), budget)
    }

    /// Counts overlapping patches of clues by themselves. What is certain in a patch is certain on
    /// the board, and each such cell cuts the frontier. If the whole is still too hard, these cells
    /// are the answer.
    fn decide_by_patches(&mut self, size: Size, budget: &mut Budget) -> Result<(), Stop> {
        let known = &mut self.known;
        for top in rows(size).step_by(PATCH_SIDE / 2) {
            for left in (MARGIN..MARGIN + size.width()).step_by(PATCH_SIDE / 2) {
                let mut patch = Bits::default();
                for y in top..rows(size).end.min(top + PATCH_SIDE) {
                    patch[y] = known.clues[y] & ((1 << PATCH_SIDE) - 1) << left;
                }
                self.count.frontier.gather(size, &patch, &known.unknown, |clue| known.need(clue));
                self.count.run(None, budget)?;
                let certain = self.count.cells().filter(|&(_, risk)| risk == 0.0 || risk == 1.0);
                certain.for_each(|(spot, risk)| known.decide(spot, risk == 1.0));
                known.settle(size)?;
            }
        }
        Ok(())
    }

    fn odds(&self, position: &Position) -> Odds {
        let mut odds = self.known_odds(position, self.count.risks.rest);
        for (spot, risk) in self.count.cells() {
            odds.risks[spot.cell(position.size()).index()] = Some(risk);
        }
        odds
    }

    /// The cells that deduction decided, and the same risk in all other covered cells.
    fn known_odds(&self, position: &Position, other: f64) -> Odds {
        let size = position.size();
        let covered = |cell| position.number(cell).is_none().then_some(0.0);
        let mut risks: Vec<_> = size.cells().map(covered).collect();
        for (cells, risk) in [(&self.known.unknown, other), (&self.known.mines, 1.0)] {
            cells.spots(size).for_each(|spot| risks[spot.cell(size).index()] = Some(risk));
        }
        Odds { risks, ln_layouts: self.count.risks.ln_layouts }
    }
}
