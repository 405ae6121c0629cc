//! Why no layout fits a position: a few numbers that can't all be right.
//!
//! It looks among the numbers nearest to each, then among all, and then for numbers that clash with
//! the total. Flags play no part.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::board::{Board, Rule, distinct};
use super::tally::{Budget, LayoutCount, tally};
use crate::minesweeper::{CellId, Position, SolveError, solve};

/// The steps for a clash among the numbers, and again for one with the total.
const STEPS: usize = 10_000_000;

/// How many numbers round each one are tried together, before all of them are.
const GROUPS: [usize; 3] = [4, 12, 36];

/// Why a position is impossible. Each list of numbers is in index order. It has none to spare
/// unless the budget ran out, though a shorter one may exist.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Conflict {
    /// These numbers can't all be right, whatever the total.
    Numbers(Vec<CellId>),
    /// These numbers need more mines than the total.
    TotalTooLow(Vec<CellId>),
    /// With these numbers, if any, the covered cells can't hold the total.
    TotalTooHigh(Vec<CellId>),
    /// These numbers allow more mines than the total and fewer, but not just that many.
    TotalSkipped(Vec<CellId>),
    /// The cause was too hard to trace.
    Untraced,
}

impl Conflict {
    /// The numbers to point at.
    pub fn numbers(&self) -> &[CellId] {
        match self {
            Conflict::Numbers(cells)
            | Conflict::TotalTooLow(cells)
            | Conflict::TotalTooHigh(cells)
            | Conflict::TotalSkipped(cells) => cells,
            Conflict::Untraced => &[],
        }
    }
}

/// Why no layout fits `position`; `None` unless the solver finds it impossible.
///
/// ```
/// use ninesquare_engine::minesweeper::{CellId, Conflict, Diagram, conflict};
///
/// let diagram: Diagram = "5x1x1-0c1cc".parse()?;
/// assert_eq!(conflict(diagram.position()), None);
/// let diagram: Diagram = "5x1x2-0c2cc".parse()?;
/// let numbers = vec![CellId::new(0), CellId::new(2)];
/// assert_eq!(conflict(diagram.position()), Some(Conflict::Numbers(numbers)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn conflict(position: &Position) -> Option<Conflict> {
    (solve(position) == Err(SolveError::Impossible)).then(|| trace(Board::new(position, &[], None)))
}

/// The same for a position whose numbers are known not to fit, whatever the total.
pub(super) fn clash(position: &Position) -> Conflict {
    trace(Board::new(position, &[], None).without_total())
}

fn trace(board: Board) -> Conflict {
    let position = board.position;
    let size = position.size();
    let lacks_cells = |&cell: &CellId| {
        let covered = size.neighbours(cell).filter(|&near| position.number(near).is_none());
        position.number(cell).is_some_and(|number| covered.count() < usize::from(number))
    };
    if let Some(cell) = size.cells().find(lacks_cells) {
        return Conflict::Numbers(vec![cell]);
    }
    let all = board.outward(size.centre()).0.into_iter().map(|index| &board.rules()[index]);
    let all: Vec<&Rule> = all.collect();
    let found = among_numbers(&board, &all);
    found
        .or_else(|| board.has_total.then(|| with_total(&board, all))?)
        .unwrap_or(Conflict::Untraced)
}

pub(super) fn among_numbers(board: &Board, all: &[&Rule]) -> Option<Conflict> {
    let mut budget = Budget(STEPS);
    let mut traced = |rules: Vec<&Rule>| needed(rules, LayoutCount::is_impossible, &mut budget);
    let round = |rule: &Rule, most| {
        let group = board.linked(rule.cells[0], most, &mut vec![false; all.len()]);
        group.into_iter().map(|index| &board.rules()[index]).collect()
    };
    let smallest =
        |most| all.iter().filter_map(|rule| traced(round(rule, most))).min_by_key(Vec::len);
    GROUPS.into_iter().find_map(smallest).or_else(|| traced(all.to_vec())).map(Conflict::Numbers)
}

fn with_total(board: &Board, all: Vec<&Rule>) -> Option<Conflict> {
    let (mines, covered) = (board.left(), board.unknown().count());
    if mines > covered {
        return Some(Conflict::TotalTooHigh(Vec::new()));
    } else if let Some(numbers) = adding_past(mines, &all, Rule::need) {
        return Some(Conflict::TotalTooLow(numbers));
    } else if let Some(numbers) =
        adding_past(covered - mines, &all, |it| it.cells.len() - it.need())
    {
        return Some(Conflict::TotalTooHigh(numbers));
    }
    // The fewest mines that the tallied cells must take for the rest to fit elsewhere.
    let least = |tally: LayoutCount| mines.saturating_sub(covered - tally.cells);
    let is_low = |tally: LayoutCount| mines <= LayoutCount::MAX_MINES && !tally.allows(0, mines);
    let is_high = |tally: LayoutCount| !tally.reaches(least(tally).min(LayoutCount::MAX_MINES));
    let is_skipped =
        |tally: LayoutCount| mines <= LayoutCount::MAX_MINES && !tally.allows(least(tally), mines);
    let budget = &mut Budget(STEPS);
    (needed(all.clone(), is_low, budget).map(Conflict::TotalTooLow))
        .or_else(|| needed(all.clone(), is_high, budget).map(Conflict::TotalTooHigh))
        .or_else(|| needed(all, is_skipped, budget).map(Conflict::TotalSkipped))
}

/// Numbers that share no cell, and whose `demand` for mines or for safe cells adds up to more than
/// `supply`. That takes no tally, so it serves on any board. The largest demands go first, so none
/// is to spare.
fn adding_past(supply: usize, all: &[&Rule], demand: fn(&Rule) -> usize) -> Option<Vec<CellId>> {
    let mut rules = all.to_vec();
    rules.sort_by_key(|rule| Reverse(demand(rule)));
    let (mut taken, mut numbers, mut sum) = (BTreeSet::<CellId>::new(), Vec::new(), 0);
    for rule in rules {
        if sum <= supply && !rule.cells.iter().any(|cell| taken.contains(cell)) {
            taken.extend(&rule.cells);
            numbers.push(rule.clue.cell);
            sum += demand(rule);
        }
    }
    (sum > supply).then(|| distinct(numbers))
}

/// If `rules` fail, the numbers that are left once all that they fail without are dropped.
fn needed(
    mut rules: Vec<&Rule>,
    fails: impl Fn(LayoutCount) -> bool,
    budget: &mut Budget,
) -> Option<Vec<CellId>> {
    let mut fail = |rules: &[&Rule]| budget.0 > 0 && tally(rules, None, budget).is_some_and(&fails);
    if !fail(&rules) {
        return None;
    }
    for place in (0..rules.len()).rev() {
        let rule = rules.remove(place);
        if !fail(&rules) {
            rules.insert(place, rule);
        }
    }
    Some(distinct(rules.iter().map(|rule| rule.clue.cell)))
}
