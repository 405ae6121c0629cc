//! The answer to a question about one cell.

use serde::{Deserialize, Serialize};

use super::advice::Proof;
use super::choose::STEPS;
use super::derive::{Preference, derive};
use super::survey::Survey;
use super::tally::Budget;
use crate::minesweeper::solver::fitting::Fitting;
use crate::minesweeper::{CellId, Density, Layout, Rules, Sketch};

/// What can be said of a covered cell. Its cells are those of the
/// [extended](crate::minesweeper::Cut::extend) board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CellAnswer {
    /// Why it is safe.
    Safe(Box<Proof>),
    /// Why it is a mine.
    Mine(Box<Proof>),
    /// It could be either.
    Either {
        /// The chance that opening it loses; with the total unknown, an estimate. Only under No luck
        /// is it 0 or 1.
        risk: f64,
        /// A layout that fits with a mine in it, and one without, unless they were too hard to find.
        layouts: Option<[Layout; 2]>,
    },
    /// The position is too hard to count.
    TooHard,
}

/// Whether `cell` is safe, a mine or either, and why. `None` if it is not covered, or no layout
/// fits. A flag on it counts for nothing, and `density` serves only if the total is unknown.
///
/// ```
/// use ninesquare_engine::minesweeper::{CellAnswer, CellId, Density, inquire};
///
/// let sketch = "4x1x1-c1cc".parse()?;
/// let answer = |cell| inquire(&sketch, Density::default(), CellId::new(cell));
/// assert!(matches!(answer(0), Some(CellAnswer::Either { risk: 0.5, .. })));
/// assert!(matches!(answer(3), Some(CellAnswer::Safe(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn inquire(sketch: &Sketch, density: Density, cell: CellId) -> Option<CellAnswer> {
    Rules::Standard.inquire(sketch, density, cell)
}

impl Rules {
    /// As [`inquire`], for a game under these rules.
    pub fn inquire(self, sketch: &Sketch, density: Density, cell: CellId) -> Option<CellAnswer> {
        let survey = Survey::new(sketch, density)?;
        let (cell, facts) = (survey.covered(cell)?, &survey.facts);
        let prove = |wanted: (&[CellId], &[CellId])| {
            derive(&survey.board(&[cell]), wanted, Preference::Kind, &mut Budget(STEPS))
                .map(Box::new)
        };
        let layout = |is_mine| {
            let fitting = Fitting::new(&survey.position, survey.has_total, &[(cell, is_mine)]);
            fitting.and_then(|fitting| fitting.layout(cell.index() as u64)).ok()
        };
        let answer = if facts.safe.contains(&cell) {
            prove((&[cell], &[])).map(CellAnswer::Safe)
        } else if facts.mines.contains(&cell) {
            prove((&[], &[cell])).map(CellAnswer::Mine)
        } else {
            let layouts = || Some([layout(true)?, layout(false)?]);
            let risk = facts.odds.clone().and_then(|odds| self.risks(odds).risk(cell));
            risk.map(|risk| CellAnswer::Either { risk, layouts: layouts() })
        };
        Some(answer.unwrap_or(CellAnswer::TooHard))
    }
}
