//! The undecided cells beside numbers, as a system of sums.

use super::bits::{Bits, MARGIN, Spot, columns, rows};
use crate::minesweeper::Size;

/// Up to eight indexes, without the heap: nothing on a board has more neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Few {
    items: [u16; 8],
    len: u8,
}

impl Few {
    pub fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u16;
        self.len += 1;
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..usize::from(self.len)].iter().map(|&item| usize::from(item))
    }
}

/// An open number: its `cells` undecided neighbours hold `need` mines.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub need: u8,
    pub cells: u8,
    pub groups: Few,
}

/// Cells that touch the same clues. Only their sum matters, and they share one risk.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub cells: u8,
    pub clues: Few,
}

#[derive(Debug, Default)]
pub struct Frontier {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
    /// Each cell beside a clue, with its group.
    pub cells: Vec<(Spot, usize)>,
    /// The clue at each spot that has one.
    clue_at: Vec<u16>,
}

impl Frontier {
    /// Collects the sums that `clues` set on the `unknown` cells. Each clue must be undecided by
    /// itself: its `need` is more than none of its unknown neighbours, and less than all.
    pub fn gather(&mut self, size: Size, clues: &Bits, unknown: &Bits, need: impl Fn(Spot) -> u8) {
        let stride = size.width() + MARGIN;
        self.clues.clear();
        self.groups.clear();
        self.cells.clear();
        self.clue_at.resize(stride * rows(size).end, 0);
        for spot in clues.spots(size) {
            self.clue_at[spot.y * stride + spot.x] = self.clues.len() as u16;
            self.clues.push(Clue { need: need(spot), cells: 0, groups: Few::default() });
        }
        for y in rows(size) {
            for x in columns(unknown[y] & clues.near(y)) {
                let mut touched = Few::default();
                for near in clues.around(Spot { x, y }) {
                    touched.push(usize::from(self.clue_at[near.y * stride + near.x]));
                }
                self.add_cell(Spot { x, y }, touched);
            }
        }
    }

    fn add_cell(&mut self, spot: Spot, clues: Few) {
        let siblings = &self.clues[usize::from(clues.items[0])].groups;
        let twin = siblings.iter().find(|&group| self.groups[group].clues == clues);
        let group = twin.unwrap_or_else(|| {
            clues.iter().for_each(|clue| self.clues[clue].groups.push(self.groups.len()));
            self.groups.push(Group { cells: 0, clues });
            self.groups.len() - 1
        });
        clues.iter().for_each(|clue| self.clues[clue].cells += 1);
        self.groups[group].cells += 1;
        self.cells.push((spot, group));
    }
}
