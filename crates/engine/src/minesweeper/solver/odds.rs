//! The solver's answers.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::minesweeper::CellId;

/// The exact chance of a mine in each covered cell of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub(super) risks: Vec<Option<f64>>,
    pub(super) ln_layouts: f64,
}

impl Odds {
    /// The chance of a mine; `None` for an open cell. It is exactly 0 or 1 if and only if the cell
    /// is certain.
    pub fn risk(&self, cell: CellId) -> Option<f64> {
        self.risks.get(cell.index()).copied().flatten()
    }

    /// Whether some layouts put a mine in the cell, and some don't.
    pub fn is_undecided(&self, cell: CellId) -> bool {
        self.risk(cell).is_some_and(|risk| risk > 0.0 && risk < 1.0)
    }

    /// The covered cells that no layout puts a mine in, in index order.
    pub fn safe(&self) -> impl Iterator<Item = CellId> {
        self.with_risk(0.0)
    }

    /// The cells that every layout puts a mine in, in index order.
    pub fn mines(&self) -> impl Iterator<Item = CellId> {
        self.with_risk(1.0)
    }

    /// The same with `risk` in every undecided cell.
    pub(crate) fn with_undecided(mut self, risk: f64) -> Odds {
        let undecided = self.risks.iter_mut().flatten().filter(|it| **it > 0.0 && **it < 1.0);
        undecided.for_each(|it| *it = risk);
        self
    }

    /// The natural logarithm of the number of layouts that fit the position.
    pub fn ln_layouts(&self) -> f64 {
        self.ln_layouts
    }

    fn with_risk(&self, wanted: f64) -> impl Iterator<Item = CellId> {
        let cells = (0..).zip(&self.risks);
        cells.filter(move |&(_, &risk)| risk == Some(wanted)).map(|(index, _)| CellId(index))
    }
}

/// Why a position has no exact answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolveError {
    /// No layout fits the numbers and the mine total.
    Impossible,
    /// Counting would pass the budget of work or memory. There may be more certain cells.
    TooHard {
        /// The covered cells that were shown to be safe.
        safe: Vec<CellId>,
        /// The cells that were shown to be mines.
        mines: Vec<CellId>,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            SolveError::Impossible => "impossible: no layout fits the numbers and the mine total",
            SolveError::TooHard { .. } => "too hard: counting the layouts would pass the budget",
        })
    }
}

impl std::error::Error for SolveError {}
