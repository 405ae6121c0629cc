//! The order of the joins, which decides whether tables hold tens of entries or millions.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::budget::{Budget, Stop};
use super::frontier::Frontier;
use super::tables::Tables;

#[derive(Debug, Default)]
pub struct Order {
    /// The table that each was joined into, or itself.
    parents: Vec<usize>,
    /// For each clue, the logarithm of the work of joining all its tables.
    costs: Vec<u32>,
    /// Clues by cost. One whose cost has changed is queued again, and its old place is ignored.
    queue: BinaryHeap<Reverse<(u32, u16)>>,
    /// Tables with no border: the independent parts of the frontier.
    parts: VecDeque<usize>,
    bucket: Vec<usize>,
}

/// Sixteen times the binary logarithm, to within a few percent, in integers.
fn log(entries: usize) -> u32 {
    let whole = entries.ilog2();
    16 * whole + ((entries << 4 >> whole) & 15) as u32
}

impl Order {
    /// Joins the groups' tables until one is left, always at the clue that is cheapest to close.
    pub fn join_all(
        &mut self,
        frontier: &Frontier,
        tables: &mut Tables,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.parents.clear();
        self.parts.clear();
        self.costs.clear();
        self.costs.resize(frontier.clues.len(), 0);
        for table in 0..frontier.groups.len() {
            self.parents.push(table);
            self.admit(table, tables);
        }
        self.queue.clear();
        let costs = self.costs.iter().enumerate();
        self.queue.extend(costs.map(|(clue, &cost)| Reverse((cost, clue as u16))));

        while let Some(Reverse((cost, clue))) = self.queue.pop() {
            if cost == self.costs[usize::from(clue)] {
                self.close(clue.into(), frontier, tables, budget)?;
            }
        }
        // Only the mine total ties the parts together. Taking them in turn keeps the joins even.
        while let (Some(one), Some(other)) = (self.parts.pop_front(), self.parts.pop_front()) {
            self.parts.push_back(tables.join([one, other], &frontier.clues, budget)?);
        }
        Ok(())
    }

    fn admit(&mut self, table: usize, tables: &Tables) {
        let cost = log(tables.entries(table));
        tables.border(table).for_each(|clue| self.costs[clue] += cost);
        if tables.border(table).next().is_none() {
            self.parts.push_back(table);
        }
    }

    fn close(
        &mut self,
        clue: usize,
        frontier: &Frontier,
        tables: &mut Tables,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.bucket.clear();
        for group in frontier.clues[clue].groups.iter() {
            let table = self.owner(group);
            if !self.bucket.contains(&table) {
                self.bucket.push(table);
            }
        }
        if self.bucket.len() < 2 {
            return Ok(());
        }
        self.bucket.sort_by_key(|&table| tables.entries(table));
        let mut joined = self.bucket[0];
        for &table in &self.bucket[1..] {
            joined = tables.join([joined, table], &frontier.clues, budget)?;
        }
        self.parents.resize(joined + 1, joined);
        for &table in &self.bucket {
            self.parents[table] = joined;
            let cost = log(tables.entries(table));
            tables.border(table).for_each(|clue| self.costs[clue] -= cost);
        }
        self.admit(joined, tables);
        for clue in tables.border(joined) {
            self.queue.push(Reverse((self.costs[clue], clue as u16)));
        }
        Ok(())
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
