//! How promising a position or a guess looks, with no search.
//!
//! The weights are rounded from a regression of wins on what each guess led to, in 64,000 positions
//! from Expert. In each, the rival guesses were played out on the same layouts, drawn to fit it.

use crate::minesweeper::{CellId, Odds, Size};

/// What a position with no lead loses of its worth: outright, for each point of its lowest risk,
/// and for each point by which the second lowest is above that. It keeps no less than the least.
const STUCK: f64 = 0.045;
const LOWEST_RISK: f64 = 1.15;
const SECOND_CHOICE: f64 = 0.55;
const LEAST_WORTH: f64 = 0.4;
/// What it loses with one lead. With more, it loses this divided by their number.
const ONE_LEAD: f64 = 0.11;

/// What the variance of an undecided cell beside a number costs. It costs more on the board's edge,
/// where fewer numbers can reach it.
const DOUBT: f64 = 0.009;
const DOUBT_ON_EDGE: f64 = 0.026;

/// What can be said of a position at a glance.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// How many leads it has: safe cells beside an undecided one, whose numbers may tell something.
    pub leads: usize,
    /// The one with the fewest undecided neighbours.
    pub lead: Option<CellId>,
    /// About 1 if it goes on with no guess in sight.
    pub worth: f64,
}

impl Prospect {
    /// For a position that came of one with this `first_doubt`.
    pub fn new(size: Size, odds: &Odds, frontier: &[CellId], first_doubt: f64) -> Prospect {
        let widths = odds.safe().map(|cell| (undecided_around(size, odds, cell).count(), cell));
        let leads = Vec::from_iter(widths.filter(|&(width, _)| width > 0));
        let settled = (first_doubt - doubt(size, odds, frontier)).exp();
        Prospect {
            leads: leads.len(),
            lead: leads.iter().min().map(|&(_, cell)| cell),
            worth: settled * momentum(size, odds, leads.len()),
        }
    }
}

fn undecided_around(size: Size, odds: &Odds, cell: CellId) -> impl Iterator<Item = CellId> {
    size.neighbours(cell).filter(|&near| odds.is_undecided(near))
}

/// Up to 1, for a position with this many leads that is sure to need no guess soon.
fn momentum(size: Size, odds: &Odds, leads: usize) -> f64 {
    if leads > 0 {
        return 1.0 - ONE_LEAD / leads as f64;
    }
    let (mut lowest, mut second) = (1.0, 1.0);
    for risk in size.cells().filter_map(|cell| odds.risk(cell)) {
        if risk > 0.0 && risk < second {
            (lowest, second) = if risk < lowest { (risk, lowest) } else { (lowest, risk) };
        }
    }
    if lowest == 1.0 {
        return 1.0;
    }
    (1.0 - STUCK - LOWEST_RISK * lowest - SECOND_CHOICE * (second - lowest)).max(LEAST_WORTH)
}

/// The share of wins that the open questions on the `frontier` will cost later, as a logarithm.
pub(super) fn doubt(size: Size, odds: &Odds, frontier: &[CellId]) -> f64 {
    let cost = |&cell: &CellId| {
        let (column, row) = size.locate(cell);
        let is_on_edge = column == 0 || row == 0 || size.at(column + 1, row + 1).is_none();
        let weight = if is_on_edge { DOUBT_ON_EDGE } else { DOUBT };
        odds.risk(cell).map(|risk| weight * risk * (1.0 - risk))
    };
    frontier.iter().filter_map(cost).sum()
}

/// Up to 1, for the guess whose number is likeliest to help: one that decides all its neighbours,
/// or has few that are not `bordering` a number already. It is 0 if it has no undecided neighbour.
pub(super) fn usefulness(size: Size, odds: &Odds, cell: CellId, bordering: &[bool]) -> f64 {
    let (mut all_safe, mut all_mines, mut unheard_of) = (1.0, 1.0, 0);
    for near in undecided_around(size, odds, cell) {
        let risk = odds.risk(near).unwrap_or(0.0);
        (all_safe, all_mines) = (all_safe * (1.0 - risk), all_mines * risk);
        unheard_of += i32::from(!bordering[near.index()]);
    }
    if all_mines == 1.0 {
        return 0.0;
    }
    0.85 + 0.08 * (all_safe + all_mines) + 0.07 * 0.8_f64.powi(unheard_of)
}
