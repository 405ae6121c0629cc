//! Mines that no number can ever show.
//!
//! Two layouts are twins if every cell that is safe in both shows the same number in both. Only a
//! guess among the cells where they differ can tell them apart. So if each layout with a mine in
//! some cell has a twin without it, waiting can't spare that guess.

use super::board::Board;
use super::guess::ROUNDING;
use super::oracle::Oracle;
use super::tally::Budget;
use crate::minesweeper::{CellId, Odds, Size};

/// The steps of one search for a twin.
const TWIN_STEPS: usize = 20_000;

/// The most cases into which the layouts of a 50/50 are split.
const MAX_CASES: usize = 120;

/// Whether one and the same change gives each layout with a mine in `cell` a twin without one.
///
/// Unless it is a 50/50, the change must move that mine alone. The two cells are then alike to the
/// rest of the board, so neither is the better guess.
pub(super) fn is_toss(board: &Board, odds: &Odds, cell: CellId, oracle: &mut Oracle) -> bool {
    let most = if is_even(odds, cell) { usize::MAX } else { 2 };
    let supposed = oracle.suppose(board.position, &[(cell, true)]);
    supposed.is_ok_and(|supposed| TwinSearch::new(board, odds, &supposed, cell, most).completes())
}

/// Whether `cell` is a 50/50 that has twins, though which they are depends on other cells.
pub(super) fn is_hidden(board: &Board, odds: &Odds, cell: CellId, oracle: &mut Oracle) -> bool {
    if !is_even(odds, cell) {
        return false;
    }
    let mut cases = vec![vec![(cell, true)]];
    for _ in 0..MAX_CASES {
        let Some(case) = cases.pop() else { return true };
        let Ok(supposed) = oracle.suppose(board.position, &case) else { break };
        let mut search = TwinSearch::new(board, odds, &supposed, cell, usize::MAX);
        if !search.completes() {
            let Some(doubt) = search.doubt else { break };
            // A safe cell shows more, so that case is the likelier to have no twin, and goes first.
            cases.extend([true, false].map(|mine| [&case[..], &[(doubt, mine)]].concat()));
        }
    }
    false
}

fn is_even(odds: &Odds, cell: CellId) -> bool {
    odds.risk(cell).is_some_and(|risk| (risk - 0.5).abs() < ROUNDING)
}

/// Looks for one change that turns each layout of a case into a twin.
struct TwinSearch<'a> {
    size: Size,
    odds: &'a Odds,
    /// The odds within the case. Only a cell that is certain there can be changed in all of it.
    supposed: &'a Odds,
    /// The cells that turn from mine to safe, or from safe to mine.
    changed: Vec<CellId>,
    /// How many may change.
    most: usize,
    /// The cells that are known not to complete the change.
    tried: Vec<CellId>,
    /// The first cell that might have served, had it been certain.
    doubt: Option<CellId>,
    budget: Budget,
}

impl<'a> TwinSearch<'a> {
    fn new(board: &Board, odds: &'a Odds, supposed: &'a Odds, mine: CellId, most: usize) -> Self {
        let (size, changed, budget) = (board.size(), vec![mine], Budget(TWIN_STEPS));
        TwinSearch { size, odds, supposed, changed, most, tried: Vec::new(), doubt: None, budget }
    }

    /// Whether more cells can be changed so that no number changes, nor the mine total.
    fn completes(&mut self) -> bool {
        let Some(remedies) = self.fewest_remedies() else { return true };
        let tried = self.tried.len();
        for cell in remedies {
            if self.changed.len() == self.most
                || self.budget.spend(8 * self.changed.len()).is_none()
            {
                break;
            } else if self.supposed.is_undecided(cell) {
                self.doubt.get_or_insert(cell);
                continue;
            }
            self.changed.push(cell);
            if self.completes() {
                return true;
            }
            self.tried.extend(self.changed.pop());
        }
        self.tried.truncate(tried);
        false
    }

    /// For the fault that is hardest to mend, the cells that could mend it. `None` with no fault.
    fn fewest_remedies(&self) -> Option<Vec<CellId>> {
        let around = self.changed.iter().flat_map(|&cell| self.size.neighbours(cell));
        let may_show =
            |cell: &CellId| !self.changed.contains(cell) && self.supposed.risk(*cell) != Some(1.0);
        let numbers = around.filter(may_show).filter_map(|cell| {
            let mut remedies = self.remedies(self.size.neighbours(cell))?;
            // A cell that becomes a mine shows no number.
            remedies.extend(self.is_free(cell).then_some(cell));
            Some(remedies)
        });
        numbers.min_by_key(Vec::len).or_else(|| self.remedies(self.size.cells()))
    }

    /// If the change alters the mines among `cells`, those of them that could make up for it.
    fn remedies(&self, cells: impl Iterator<Item = CellId> + Clone) -> Option<Vec<CellId>> {
        let gain = |cell| if self.supposed.risk(cell) == Some(0.0) { 1 } else { -1 };
        let gained: i32 = cells.clone().filter(|cell| self.changed.contains(cell)).map(gain).sum();
        let helps = |cell| self.supposed.is_undecided(cell) || gain(cell) * gained < 0;
        (gained != 0).then(|| cells.filter(|&cell| self.is_free(cell) && helps(cell)).collect())
    }

    fn is_free(&self, cell: CellId) -> bool {
        self.odds.is_undecided(cell) && !self.changed.contains(&cell) && !self.tried.contains(&cell)
    }
}
