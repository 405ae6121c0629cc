//! The exact solver: the chance of a mine in every covered cell. `docs/solver.md` tells how.

pub(super) mod bits;
pub(super) mod budget;
mod circuit;
pub(super) mod count;
mod deduce;
mod frontier;
mod odds;
mod order;
mod tables;
mod weight;

use budget::{Budget, Stop};
use count::{Count, Total};
use deduce::Known;
pub use odds::{Odds, SolveError};

use super::Position;

/// The exact chance of a mine in each covered cell, where every layout that fits the numbers and
/// the mine total is equally likely.
///
/// ```
/// use ninesquare::engine::minesweeper::{Position, Size, solve};
///
/// // A 1 between two covered cells, and one more covered cell beyond: `.1..`
/// let size = Size::new(4, 1)?;
/// let odds = solve(&Position::new(size, 1, |cell| (cell.index() == 1).then_some(1)))?;
/// let risks: Vec<_> = size.cells().map(|cell| odds.risk(cell)).collect();
/// assert_eq!(risks, [Some(0.5), None, Some(0.5), Some(0.0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position) -> Result<Odds, SolveError> {
    Solver::default().solve(position, Solver::FULL_BUDGET)
}

/// A solver that keeps its buffers from one position to the next.
#[derive(Debug, Default)]
pub(crate) struct Solver {
    known: Known,
    count: Count,
}

impl Solver {
    /// The steps that [`solve`] allows. A step is about a nanosecond of native work.
    pub(crate) const FULL_BUDGET: u64 = 500_000_000;

    /// As [`solve`], but too hard after this many `steps`.
    pub(crate) fn solve(&mut self, position: &Position, steps: u64) -> Result<Odds, SolveError> {
        match self.count_layouts(position, Budget(steps)) {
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

    fn count_layouts(&mut self, position: &Position, mut budget: Budget) -> Result<(), Stop> {
        let (size, known) = (position.size(), &mut self.known);
        known.read(position)?;
        let cells = known.unknown.count(size);
        let mines = position.mines().checked_sub(known.mines.count(size));
        let mines = mines.filter(|&mines| mines <= cells).ok_or(Stop::Impossible)?;
        self.count.frontier.gather(size, &known.clues, &known.unknown, |clue| known.need(clue));
        self.count.run(Some(Total { cells, mines }), &mut budget)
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
