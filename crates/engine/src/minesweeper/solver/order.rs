//! The order of the joins, which decides whether tables hold tens of entries or millions.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::budget::{Budget, Stop};
use super::frontier::{Clue, Frontier};
use super::tables::Tables;

/// While some clue's tables have no more combinations than this, any order is good enough.
const FEW_COMBINATIONS: usize = 16;
const STEPS_PER_BORDER_CLUE: u64 = 4;
/// Above the width of any border, so that a rating is never negative.
const RATING_BASE: u32 = 1 << 20;

#[derive(Debug, Default)]
pub struct Order {
    /// The table that each was joined into, or itself.
    parents: Vec<usize>,
    /// For each clue, how unwelcome it is to join all its tables.
    costs: Vec<u32>,
    /// Clues by cost. One whose cost has changed is queued again, and its old place is ignored.
    queue: BinaryHeap<Reverse<(u32, u16)>>,
    /// Tables with no border: the independent parts of the frontier.
    parts: VecDeque<usize>,
    /// The tables of one clue.
    bucket: Vec<usize>,
    /// For each clue, its cells inside the bucket's tables. All zero between uses.
    inside: Vec<u8>,
}

/// Sixteen times the binary logarithm, to within a few percent, in integers.
fn log(entries: usize) -> u32 {
    let whole = entries.ilog2();
    16 * whole + ((entries << 4 >> whole) & 15) as u32
}

/// The logarithm of how many sums a clue's `inside` cells may have.
fn width(clue: &Clue, inside: u8) -> u32 {
    let fewest = clue.need.saturating_sub(clue.cells - inside);
    log(usize::from(clue.need.min(inside) - fewest) + 1)
}

impl Order {
    /// Joins the groups' tables until one is left, by closing one clue after another.
    pub fn join_all(
        &mut self,
        frontier: &Frontier,
        tables: &mut Tables,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.parents.clear();
        self.parents.extend(0..frontier.groups.len());
        self.parts.clear();
        self.parts.extend(self.parents.iter().filter(|&&table| tables.is_closed(table)));
        self.close_small(frontier, tables, budget)?;
        self.close_narrow(frontier, tables, budget)?;
        // Only the mine total ties the parts together. Taking them in turn keeps the joins even.
        while let (Some(one), Some(other)) = (self.parts.pop_front(), self.parts.pop_front()) {
            self.parts.push_back(tables.join([one, other], &frontier.clues, budget)?);
        }
        Ok(())
    }

    /// Closes the clues whose tables have few combinations, the fewest first. That is quick to keep
    /// track of, and it does most of the work in a position from play.
    fn close_small(
        &mut self,
        frontier: &Frontier,
        tables: &mut Tables,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.costs.clear();
        self.costs.resize(frontier.clues.len(), 0);
        for table in 0..frontier.groups.len() {
            let cost = log(tables.entries(table));
            tables.border(table).for_each(|(clue, _)| self.costs[clue] += cost);
        }
        self.queue.clear();
        self.queue.extend((0..).zip(&self.costs).map(|(clue, &cost)| Reverse((cost, clue))));
        while let Some(clue) = self.cheapest(log(FEW_COMBINATIONS)) {
            let Some(joined) = self.close(clue, frontier, tables, budget)? else { continue };
            for &table in &self.bucket {
                let cost = log(tables.entries(table));
                tables.border(table).for_each(|(clue, _)| self.costs[clue] -= cost);
            }
            let cost = log(tables.entries(joined));
            tables.border(joined).for_each(|(clue, _)| self.enqueue(clue, self.costs[clue] + cost));
        }
        Ok(())
    }

    /// Closes all other clues, always the one that leaves the narrowest border.
    fn close_narrow(
        &mut self,
        frontier: &Frontier,
        tables: &mut Tables,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.queue.clear();
        self.inside.resize(frontier.clues.len(), 0);
        for clue in 0..frontier.clues.len() {
            // A closed clue is on no border, so nothing is left of its cost.
            if self.costs[clue] > 0 {
                self.rate(clue, frontier, tables, budget)?;
            }
        }
        while let Some(clue) = self.cheapest(u32::MAX) {
            let Some(joined) = self.close(clue, frontier, tables, budget)? else { continue };
            for (clue, _) in tables.border(joined) {
                self.rate(clue, frontier, tables, budget)?;
            }
        }
        Ok(())
    }

    /// Queues a clue by the width of the border that closing it would leave, plus what that adds to
    /// its widest table. So a large table grows in small steps, and seldom meets another.
    fn rate(
        &mut self,
        clue: usize,
        frontier: &Frontier,
        tables: &Tables,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.fill_bucket(&frontier.clues[clue]);
        let (mut widest, mut joined, mut steps) = (0, 0, 0);
        for &table in &self.bucket {
            let mut own = 0;
            for (clue, inside) in tables.border(table) {
                self.inside[clue] += inside;
                own += width(&frontier.clues[clue], inside);
                steps += STEPS_PER_BORDER_CLUE;
            }
            widest = widest.max(own);
        }
        for (clue, _) in self.bucket.iter().flat_map(|&table| tables.border(table)) {
            joined += width(&frontier.clues[clue], std::mem::take(&mut self.inside[clue]));
        }
        self.enqueue(clue, RATING_BASE + 2 * joined - widest);
        budget.spend(steps)
    }

    fn enqueue(&mut self, clue: usize, cost: u32) {
        self.costs[clue] = cost;
        self.queue.push(Reverse((cost, clue as u16)));
    }

    /// Takes the cheapest clue from the queue, unless it costs more than `most`.
    fn cheapest(&mut self, most: u32) -> Option<usize> {
        loop {
            let Reverse((cost, clue)) = self.queue.pop().filter(|next| next.0.0 <= most)?;
            if cost == self.costs[usize::from(clue)] {
                return Some(clue.into());
            }
        }
    }

    /// Joins a clue's tables, which stay in the bucket. `None` if they are one already.
    fn close(
        &mut self,
        clue: usize,
        frontier: &Frontier,
        tables: &mut Tables,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Stop> {
        self.fill_bucket(&frontier.clues[clue]);
        if self.bucket.len() < 2 {
            return Ok(None);
        }
        self.bucket.sort_by_key(|&table| tables.entries(table));
        let mut joined = self.bucket[0];
        for &table in &self.bucket[1..] {
            joined = tables.join([joined, table], &frontier.clues, budget)?;
        }
        self.parents.resize(joined + 1, joined);
        self.bucket.iter().for_each(|&table| self.parents[table] = joined);
        if tables.is_closed(joined) {
            self.parts.push_back(joined);
        }
        Ok(Some(joined))
    }

    fn fill_bucket(&mut self, clue: &Clue) {
        self.bucket.clear();
        for group in clue.groups.iter() {
            let table = self.owner(group);
            if !self.bucket.contains(&table) {
                self.bucket.push(table);
            }
        }
    }

    /// The table that now holds `table`'s groups.
    fn owner(&mut self, mut table: usize) -> usize {
        while self.parents[table] != table {
            self.parents[table] = self.parents[self.parents[table]];
            table = self.parents[table];
        }
        table
    }
}
