//! What one or two numbers show, with no counting of layouts.

use super::view::View;
use crate::minesweeper::CellId;

/// A number that still has covered cells round it.
pub struct Clue {
    pub cells: Vec<CellId>,
    /// The mines among them.
    pub need: usize,
}

impl Clue {
    pub fn all(view: &View) -> Vec<Clue> {
        let size = view.position.size();
        let clue = |at: CellId| {
            let number = usize::from(view.position.number(at)?);
            let found = size.neighbours(at).filter(|&cell| view.is_found(cell)).count();
            let cells: Vec<_> = size.neighbours(at).filter(|&cell| view.is_free(cell)).collect();
            (!cells.is_empty()).then(|| Clue { cells, need: number.saturating_sub(found) })
        };
        size.cells().filter_map(clue).collect()
    }

    /// Whether all its cells are mines.
    pub fn is_full(&self) -> bool {
        self.need == self.cells.len()
    }

    /// The share of its cells that are mines.
    pub fn share(&self) -> f64 {
        self.need as f64 / self.cells.len() as f64
    }

    /// Its cells outside `other`, if they must all be mines since `other` allows so few in the rest.
    pub fn mines_beyond(&self, other: &Clue) -> impl Iterator<Item = CellId> {
        let beyond = self.cells.iter().copied().filter(|cell| !other.cells.contains(cell));
        let is_forced = self.need > other.need && self.need - other.need == beyond.clone().count();
        beyond.filter(move |_| is_forced)
    }
}
