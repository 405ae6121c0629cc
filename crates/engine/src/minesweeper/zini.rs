//! Greedy ZiNi: the clicks of a player who knows the layout, and chords wherever that pays.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::metrics::units;
use super::{CellId, Layout};

/// An estimate of the fewest clicks that clear a layout with flags and chords. It is a target for
/// efficiency and no true minimum, so a good game may beat it.
pub fn zini(layout: &Layout) -> u32 {
    let size = layout.size();
    let mut board = Board::new(layout);
    let mut by_columns = (0..size.width())
        .flat_map(|column| (0..size.height()).filter_map(move |row| size.at(column, row)));
    let mut clicks = 0;
    loop {
        if let Some(cell) = board.best() {
            clicks += u32::from(board.open(cell)) + 1;
            for near in size.neighbours(cell) {
                if layout.is_mine(near) {
                    clicks += u32::from(board.flag(near));
                } else {
                    board.open(near);
                }
            }
        } else if let Some(cell) = by_columns.find(|&cell| board.is_unsolved(cell)) {
            clicks += u32::from(board.open(cell));
        } else {
            return clicks;
        }
    }
}

struct Board<'a> {
    layout: &'a Layout,
    /// Whether each cell is open, or for a mine flagged.
    done: Vec<bool>,
    /// The point of 3BV that each cell is part of.
    unit_of: Vec<Option<usize>>,
    /// For each point of 3BV, the safe cells in it or next to it.
    reaches: Vec<Vec<CellId>>,
    /// The clicks saved by chording each safe cell: the 3BV gained, less the clicks spent.
    premiums: Vec<i8>,
    /// Each premium of 0 or more that a cell has had, with its column and row to break ties.
    offers: BinaryHeap<(i8, Reverse<(usize, usize)>)>,
}

impl<'a> Board<'a> {
    fn new(layout: &'a Layout) -> Board<'a> {
        let size = layout.size();
        let cost = |cell| layout.number(cell).unwrap_or(0).cast_signed() + 2;
        let mut board = Board {
            layout,
            done: vec![false; size.area()],
            unit_of: vec![None; size.area()],
            reaches: Vec::new(),
            premiums: size.cells().map(|cell| -cost(cell)).collect(),
            offers: BinaryHeap::new(),
        };
        let mut reached_by = vec![None; size.area()];
        for (unit, cells) in units(layout).into_iter().enumerate() {
            let mut reach = Vec::with_capacity(9);
            for cell in cells {
                board.unit_of[cell.index()] = Some(unit);
                for near in size.neighbours(cell).chain([cell]) {
                    let is_new = reached_by[near.index()].replace(unit) != Some(unit);
                    if is_new && !layout.is_mine(near) {
                        reach.push(near);
                        board.raise(near, 1);
                    }
                }
            }
            board.reaches.push(reach);
        }
        board
    }

    fn raise(&mut self, cell: CellId, change: i8) {
        let premium = &mut self.premiums[cell.index()];
        *premium += change;
        if *premium >= 0 {
            self.offers.push((*premium, Reverse(self.layout.size().locate(cell))));
        }
    }

    /// The cell with the highest premium, if that is 0 or more. Outdated offers are dropped.
    fn best(&mut self) -> Option<CellId> {
        loop {
            let (premium, Reverse((column, row))) = self.offers.pop()?;
            let cell = self.layout.size().at(column, row)?;
            if self.premiums[cell.index()] == premium {
                return Some(cell);
            }
        }
    }

    fn is_unsolved(&self, cell: CellId) -> bool {
        self.unit_of[cell.index()].is_some() && !self.done[cell.index()]
    }

    /// Opens a safe cell and any opening that it is in. Tells whether it was covered.
    fn open(&mut self, cell: CellId) -> bool {
        if !self.uncover(cell) {
            return false;
        }
        if let Some(unit) = self.unit_of[cell.index()] {
            for near in std::mem::take(&mut self.reaches[unit]) {
                self.raise(near, -1);
                if self.layout.number(cell) == Some(0) {
                    self.uncover(near);
                }
            }
        }
        true
    }

    fn uncover(&mut self, cell: CellId) -> bool {
        let was_covered = !std::mem::replace(&mut self.done[cell.index()], true);
        if was_covered {
            self.raise(cell, 1);
        }
        was_covered
    }

    /// Flags a mine. Tells whether it had no flag.
    fn flag(&mut self, mine: CellId) -> bool {
        let was_bare = !std::mem::replace(&mut self.done[mine.index()], true);
        let layout = self.layout;
        if was_bare {
            let safe = layout.size().neighbours(mine).filter(|&near| !layout.is_mine(near));
            safe.for_each(|near| self.raise(near, 1));
        }
        was_bare
    }
}
