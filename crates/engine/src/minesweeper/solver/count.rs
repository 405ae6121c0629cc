//! The exact count, from a frontier to the risk of each of its cells.

use rand::Rng;

use super::bits::Spot;
use super::budget::{Budget, Stop};
use super::circuit::{Counter, Prior, Rest, Risks};
use super::draw::mines_by_group;
use super::frontier::Frontier;
use super::order::Order;
use super::tables::Tables;
use super::weight::{Huge, MOST_CELLS_FOR_F64};

/// The undecided cells of the whole board, and the mines among them.
#[derive(Clone, Copy, Debug)]
pub struct Total {
    pub cells: usize,
    pub mines: usize,
}

/// Keeps its buffers, so that a second count allocates nothing.
#[derive(Debug, Default)]
pub struct Count {
    pub frontier: Frontier,
    pub risks: Risks,
    tables: Tables,
    order: Order,
    plain: Counter<f64>,
    huge: Counter<Huge>,
}

impl Count {
    /// Counts the layouts of the frontier. With no `total`, only the certain cells mean anything.
    pub fn run(&mut self, total: Option<Total>, budget: &mut Budget) -> Result<(), Stop> {
        self.build(budget)?;
        let beside = self.frontier.cells.len();
        let rest = total.map(|total| Rest { cells: total.cells - beside, mines: total.mines });
        let prior = rest.map_or(Prior::Flat, Prior::Rest);
        if total.map_or(beside, |total| total.cells) <= MOST_CELLS_FOR_F64 {
            self.plain.run(&self.tables.circuit, prior, &mut self.risks)
        } else {
            self.huge.run(&self.tables.circuit, prior, &mut self.risks)
        }
    }

    /// Weighs the layouts of the frontier as if each cell were a mine with this `chance`.
    pub fn estimate(&mut self, chance: f64, budget: &mut Budget) -> Result<(), Stop> {
        self.build(budget)?;
        self.huge.run(&self.tables.circuit, Prior::Density(chance), &mut self.risks)
    }

    fn build(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        self.tables.reset(&self.frontier)?;
        self.order.join_all(&self.frontier, &mut self.tables, budget)
    }

    /// After a count of the whole board, with its undecided `cells`: the mines of each group in a
    /// layout drawn at random.
    pub fn draw(&self, cells: usize, rng: &mut dyn Rng) -> Vec<u8> {
        if cells <= MOST_CELLS_FOR_F64 {
            mines_by_group(&self.plain, &self.tables.circuit, rng)
        } else {
            mines_by_group(&self.huge, &self.tables.circuit, rng)
        }
    }

    /// Each cell of the frontier with its risk, which is 0 or 1 exactly when it is certain.
    pub fn cells(&self) -> impl Iterator<Item = (Spot, f64)> {
        self.frontier.cells.iter().map(|&(spot, group)| (spot, self.risks.groups[group]))
    }
}
