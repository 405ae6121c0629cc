//! A sketch, worked out once for a question about some of its cells.

use super::board::Board;
use super::facts::Facts;
use crate::minesweeper::solver::Solver;
use crate::minesweeper::{CellId, Density, Face, Position, Sketch, solve};

/// Its cells are those of the extended board.
pub(super) struct Survey<'a> {
    sketch: &'a Sketch,
    pub position: Position,
    pub has_total: bool,
    pub facts: Facts,
}

impl<'a> Survey<'a> {
    /// `None` if no layout fits.
    pub fn new(sketch: &'a Sketch, density: Density) -> Option<Survey<'a>> {
        let whole = sketch.whole().map(|diagram| diagram.position().clone());
        let has_total = whole.is_some();
        let position = whole.unwrap_or_else(|| sketch.extended(sketch.cut));
        let facts = Facts::new(match has_total {
            true => solve(&position),
            false => Solver::estimate(&position, density, Solver::FULL_BUDGET),
        })?;
        Some(Survey { sketch, position, has_total, facts })
    }

    /// Where a cell of the sketch is here, if it is covered.
    pub fn covered(&self, seen: CellId) -> Option<CellId> {
        let cell = self.sketch.cut.extended_cell(self.sketch.size(), seen)?;
        self.position.number(cell).is_none().then_some(cell)
    }

    /// The board on which the flags that are provably right are known mines, but for those on the
    /// cells `in_question`.
    pub fn board(&self, in_question: &[CellId]) -> Board<'_> {
        let flags =
            Vec::from_iter(self.sketch.cells_with(Face::Flag).filter_map(|it| self.covered(it)));
        let mut board = Board::new(&self.position, &flags, in_question.last().copied());
        let is_right = |flag: &CellId| self.facts.mines.binary_search(flag).is_ok();
        board.learn(flags.into_iter().filter(|flag| is_right(flag) && !in_question.contains(flag)));
        if self.has_total { board } else { board.without_total() }
    }
}
