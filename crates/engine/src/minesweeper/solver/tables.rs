//! Dynamic programming over the frontier.
//!
//! A table describes the layouts of some groups. Layouts that give the same number of mines to each
//! clue on the table's border are alike to the rest of the board, so they share one entry. Two
//! tables join into one, and a clue whose groups are then all inside leaves the border.

use std::ops::Range;

use super::budget::{Budget, Stop};
use super::circuit::{Circuit, Leaf, Link};
use super::frontier::{Clue, Frontier};

/// The mines given to each clue on a border, four bits to a clue.
type Key = u128;
const SLOTS: u32 = Key::BITS / 4;

/// The most links in one circuit, which holds them and the keys to about 60 MB.
const MOST_LINKS: usize = 1 << 20;
const STEPS_PER_LINK: u64 = 64;

/// A clue with cells both inside and outside a table.
#[derive(Clone, Copy, Debug)]
struct Border {
    clue: u16,
    /// How many of its cells are inside.
    inside: u8,
    /// Its four bits in the table's keys.
    slot: u8,
}

#[derive(Clone, Debug)]
struct Table {
    border: Range<usize>,
    /// Its entries, which are nodes of the circuit.
    entries: Range<usize>,
}

/// What two entries must meet to join, tested on all the clues that they share at once.
#[derive(Default)]
struct Fit {
    /// The top bit of each shared slot.
    top: Key,
    /// Added to a sum, this sets the top bit of a slot that has too many mines.
    too_many: Key,
    /// Added to a sum, this sets the top bit of a slot whose need can still be met.
    enough: Key,
    /// The slots of the clues that leave the border, and what they need.
    closed: Key,
    needs: Key,
}

impl Fit {
    fn share(&mut self, border: Border, clue: &Clue) {
        let (shift, outside) = (4 * border.slot, clue.cells - border.inside);
        self.top |= 8 << shift;
        self.too_many |= Key::from(7 - clue.need) << shift;
        self.enough |= Key::from(8 - clue.need.saturating_sub(outside)) << shift;
        if outside == 0 {
            self.closed |= 15 << shift;
            self.needs |= Key::from(clue.need) << shift;
        }
    }

    fn allows(&self, sum: Key) -> bool {
        (sum + self.enough) & !(sum + self.too_many) & self.top == self.top
    }
}

/// Every table so far. The first are the groups' own, in their order.
#[derive(Debug, Default)]
pub struct Tables {
    pub circuit: Circuit,
    tables: Vec<Table>,
    borders: Vec<Border>,
    /// The key of each entry.
    keys: Vec<Key>,
    /// During a join: the smaller table's entries, with keys in the joined table's slots.
    moved: Vec<(Key, u32)>,
    /// During a join: the pairs of entries that fit.
    pairs: Vec<(Key, u32, u32)>,
}

impl Tables {
    /// Starts again, with a table for each group.
    pub fn reset(&mut self, frontier: &Frontier) -> Result<(), Stop> {
        self.circuit.clear();
        self.tables.clear();
        self.borders.clear();
        self.keys.clear();
        for (index, group) in frontier.groups.iter().enumerate() {
            let (mut fewest, mut most, mut one_each) = (0, group.cells, 0_u32);
            let (first_border, first_entry) = (self.borders.len(), self.keys.len());
            for (slot, id) in group.clues.iter().enumerate() {
                let clue = &frontier.clues[id];
                fewest = fewest.max(clue.need.saturating_sub(clue.cells - group.cells));
                most = most.min(clue.need);
                if clue.cells > group.cells {
                    let (clue, slot) = (id as u16, slot as u8);
                    self.borders.push(Border { clue, inside: group.cells, slot });
                    one_each |= 1 << (4 * slot);
                }
            }
            for mines in fewest..=most {
                self.keys.push(Key::from(one_each * u32::from(mines)));
                self.circuit.leaves.push(Leaf { group: index as u16, cells: group.cells, mines });
                self.circuit.add_node(mines.into(), mines.into())?;
            }
            self.close_table(first_border, first_entry)?;
        }
        if self.tables.is_empty() {
            self.circuit.add_node(0, 0)?;
        }
        Ok(())
    }

    fn close_table(&mut self, first_border: usize, first_entry: usize) -> Result<(), Stop> {
        let (border, entries) = (first_border..self.borders.len(), first_entry..self.keys.len());
        if entries.is_empty() {
            return Err(Stop::Impossible);
        }
        self.tables.push(Table { border, entries });
        Ok(())
    }

    pub fn entries(&self, table: usize) -> usize {
        self.tables[table].entries.len()
    }

    /// The clues on a table's border, each with how many of its cells are inside.
    pub fn border(&self, table: usize) -> impl Iterator<Item = (usize, u8)> {
        let border = &self.borders[self.tables[table].border.clone()];
        border.iter().map(|border| (border.clue.into(), border.inside))
    }

    /// Whether no clue ties a table to any other.
    pub fn is_closed(&self, table: usize) -> bool {
        self.tables[table].border.is_empty()
    }

    /// Joins two tables, and gives the index of the new one.
    pub fn join(
        &mut self,
        mut pair: [usize; 2],
        clues: &[Clue],
        budget: &mut Budget,
    ) -> Result<usize, Stop> {
        if self.entries(pair[0]) < self.entries(pair[1]) {
            pair.reverse();
        }
        let [large, small] = pair.map(|table| self.tables[table].clone());
        let (first_border, first_entry) = (self.borders.len(), self.keys.len());
        let fit = self.merge_borders(&large, &small, clues)?;
        self.find_pairs(large.entries, &fit, budget)?;
        self.add_entries(budget)?;
        self.close_table(first_border, first_entry)?;
        Ok(self.tables.len() - 1)
    }

    /// Writes the joined border. The large table keeps its slots, so only the small one's keys move.
    fn merge_borders(&mut self, large: &Table, small: &Table, clues: &[Clue]) -> Result<Fit, Stop> {
        let first = self.borders.len();
        self.borders.extend_from_within(large.border.clone());
        let mut taken = self.borders[first..].iter().fold(0_u64, |all, one| all | 1 << one.slot);
        self.moved.clear();
        self.moved.extend(small.entries.clone().map(|entry| (0, entry as u32)));
        let mut fit = Fit::default();
        for at in small.border.clone() {
            let old = self.borders[at];
            let shared = self.borders[first..].iter().position(|other| other.clue == old.clue);
            let slot = if let Some(place) = shared {
                self.borders[first + place].inside += old.inside;
                let (border, clue) = (self.borders[first + place], &clues[usize::from(old.clue)]);
                fit.share(border, clue);
                if border.inside == clue.cells {
                    self.borders.swap_remove(first + place);
                }
                border.slot
            } else {
                let slot = taken.trailing_ones();
                if slot == SLOTS {
                    return Err(Stop::TooHard);
                }
                taken |= 1 << slot;
                self.borders.push(Border { slot: slot as u8, ..old });
                slot as u8
            };
            for (moved, key) in self.moved.iter_mut().zip(&self.keys[small.entries.clone()]) {
                moved.0 |= (key >> (4 * old.slot) & 15) << (4 * slot);
            }
        }
        Ok(fit)
    }

    fn find_pairs(
        &mut self,
        large: Range<usize>,
        fit: &Fit,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.pairs.clear();
        self.moved.sort_unstable_by_key(|&(key, _)| key & fit.closed);
        for left in large {
            // A closed clue gets exactly its need, so the partners are one run of the sorted list.
            let wanted = fit.needs - (self.keys[left] & fit.closed);
            let from = self.moved.partition_point(|&(key, _)| key & fit.closed < wanted);
            let mut tried = 0;
            for &(key, right) in &self.moved[from..] {
                if key & fit.closed != wanted {
                    break;
                }
                tried += 1;
                let sum = self.keys[left] + key;
                if fit.allows(sum) {
                    self.pairs.push((sum & !fit.closed, left as u32, right));
                }
            }
            budget.spend(8 + 2 * tried)?;
            if self.circuit.links.len() + self.pairs.len() > MOST_LINKS {
                return Err(Stop::TooHard);
            }
        }
        Ok(())
    }

    /// Makes one entry of all the pairs with the same key.
    fn add_entries(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        self.pairs.sort_unstable_by_key(|&(key, ..)| key);
        for alike in self.pairs.chunk_by(|one, other| one.0 == other.0) {
            let (joined, mut fewest, mut most) = (self.keys.len() as u32, u16::MAX, 0);
            for &(_, left, right) in alike {
                let [one, other] = [left, right].map(|node| self.circuit.nodes[node as usize]);
                fewest = fewest.min(one.fewest + other.fewest);
                most = most.max(one.most + other.most);
                budget.spend(STEPS_PER_LINK + (one.len() * other.len()) as u64)?;
                // The left counts are the inner loop, so they should be the longer.
                let (left, right) =
                    if one.len() < other.len() { (right, left) } else { (left, right) };
                self.circuit.links.push(Link { left, right, joined });
            }
            self.keys.push(alike[0].0);
            self.circuit.add_node(fewest, most)?;
        }
        Ok(())
    }
}
