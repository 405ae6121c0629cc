//! The best guess where no cell is safe. The lowest risk alone is not it: a guess that tells
//! nothing only leads to another.
//!
//! The first rule that applies picks it. With nothing open, it is a corner. In an end game of at
//! most 2,000 layouts and 64 undecided cells, it is the cell that wins most often. Next comes a
//! toss that no number can decide. Otherwise the position is solved after each number that a
//! candidate could show, and each result is weighed by how soon it needs another guess, and how
//! risky that would be. A cell in a [looming] 50/50 counts as safer than it is.
//!
//! The weights come from regressing wins on what each guess showed, in 40,000 games of Expert. That
//! overrates progress, since a guess that is passed over can still be made later, so they are about
//! half of the fitted ones. `docs/coach.md` has what each part gains.

use std::cmp::Reverse;

use super::advice::{Guess, Merit};
use super::board::Board;
use super::oracle::{Oracle, OracleAnswer};
use super::tally::Budget;
use super::{endgame, fifty, looming};
use crate::minesweeper::{CellId, Odds};

/// The steps for searching an end game.
pub(super) const END_GAME_STEPS: usize = 8_000_000;

/// The solver's steps for looking one move ahead from all the candidates.
const LOOK_AHEAD_STEPS: u64 = 40_000_000;
const MAX_CANDIDATES: usize = 30;

/// Those for the 50/50s that loom, and how much of their chance counts as safety.
const LOOMING_STEPS: u64 = 20_000_000;
const LOOMING: f64 = 0.9;

/// What a position loses of its worth: by having no safe cell, besides the risk of the next guess;
/// and for each point by which the second safest cell is riskier.
const STUCK: f64 = 0.06;
const SECOND_CHOICE: f64 = 0.5;
/// What it loses by having only one safe cell that can tell anything, or none. With more, it loses
/// the first divided by their number.
const ONE_LEAD: f64 = 0.1;
const NO_LEAD: f64 = 0.12;

/// Risks closer than this are equal but for rounding.
pub(super) const ROUNDING: f64 = 1e-9;

/// The guess that is likeliest to lead to a win, on a board where every certain mine is known.
pub(super) fn best(board: &Board, odds: &Odds) -> Option<Guess> {
    let risk = |cell| odds.risk(cell).unwrap_or(1.0);
    let guess = |cell, merit| {
        Some(Guess { cell, flagged: board.is_flagged(cell), risk: Some(risk(cell)), merit })
    };
    if board.position.covered().count() == board.size().area() {
        return guess(board.size().cell(0)?, Merit::Corner);
    }
    let toss = fifty::unavoidable(board);
    if odds.ln_layouts() <= (endgame::MAX_LAYOUTS as f64).ln()
        && let Some((cell, wins)) = endgame::best_play(board, &mut Budget(END_GAME_STEPS))
    {
        let tossed = toss.is_some_and(|cells| cells.contains(&cell));
        return guess(cell, if tossed { Merit::Unavoidable } else { Merit::EndGame { wins } });
    }
    let safety = |cell| 1.0 - risk(cell);
    if let Some(cells) = toss {
        let cells = cells.into_iter().map(|cell| (cell, safety(cell))).collect();
        return guess(most_promising(board, odds, cells)?.0, Merit::Unavoidable);
    }
    let mut oracle = Oracle::new(LOOMING_STEPS);
    let mut rate = |cell| LOOMING * looming::chance(board.position, odds, cell, &mut oracle);
    let mut cells =
        Vec::from_iter(candidates(board, odds).into_iter().map(|it| (it, safety(it) + rate(it))));
    cells.sort_by_key(|&(_, rating)| Reverse((rating / ROUNDING).round() as u64));
    let (cell, rating) = most_promising(board, odds, cells)?;
    let lowest = board.unknown().map(risk).fold(1.0, f64::min);
    let merit = if risk(cell) <= lowest + ROUNDING {
        Merit::Safest
    } else if rating >= 1.0 - lowest {
        Merit::Forestalls { lowest }
    } else {
        Merit::Reveals { lowest }
    };
    guess(cell, merit)
}

/// The cells worth a look ahead, safest first. Of equals, the one with the fewest unknown
/// neighbours comes first, since its number is the likeliest to decide them.
fn candidates(board: &Board, odds: &Odds) -> Vec<CellId> {
    let size = board.size();
    let unknown = |cell: &CellId| odds.risk(*cell).is_some_and(|risk| risk < 1.0);
    let mut bordering = vec![false; size.area()];
    for cell in board.rules().iter().flat_map(|rule| &rule.cells) {
        bordering[cell.index()] = true;
    }
    // Cells that are clear of all numbers differ only in how many neighbours they have.
    let mut seen = [false; 9];
    let mut ranked = Vec::new();
    for cell in board.unknown() {
        let around = size.neighbours(cell).filter(unknown);
        let shared = around.clone().filter(|near| bordering[near.index()]).count();
        let count = around.count();
        if bordering[cell.index()] || shared > 0 || !std::mem::replace(&mut seen[count], true) {
            let risk = (odds.risk(cell).unwrap_or(1.0) / ROUNDING).round() as u64;
            ranked.push((risk, count - shared, count, board.distance(cell), cell));
        }
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., cell)| cell).collect()
}

/// Of `cells`, each with a rating of its safety and the highest first, the one whose rating and
/// outcomes promise most. If none can be counted, the first.
fn most_promising(board: &Board, odds: &Odds, cells: Vec<(CellId, f64)>) -> Option<(CellId, f64)> {
    let mut oracle = Oracle::new(LOOK_AHEAD_STEPS);
    let (mut most, mut best) = (0.0, *cells.first()?);
    for (cell, rating) in cells.into_iter().take(MAX_CANDIDATES) {
        if rating <= most {
            break;
        }
        let Some(outcomes) = oracle.outcomes(board.position, odds, cell) else { break };
        let expected: f64 = outcomes.iter().map(|it| it.chance * worth(it)).sum();
        let promise = expected * rating / (1.0 - odds.risk(cell)?);
        // A cell that can show only one number tells nothing, and can always wait.
        if outcomes.len() > 1 && promise > most + ROUNDING {
            (most, best) = (promise, (cell, rating));
        }
    }
    Some(best)
}

/// Up to 1, which is a game that is won.
fn worth(OracleAnswer { position, odds, .. }: &OracleAnswer) -> f64 {
    let size = position.size();
    let (mut lowest, mut second) = (1.0, 1.0);
    for risk in size.cells().filter_map(|cell| odds.risk(cell)).filter(|&risk| risk > 0.0) {
        if risk < second {
            (lowest, second) = if risk < lowest { (risk, lowest) } else { (lowest, risk) };
        }
    }
    let is_lead = |safe: &CellId| size.neighbours(*safe).any(|near| odds.is_undecided(near));
    match odds.safe().filter(is_lead).count() {
        _ if lowest == 1.0 => 1.0,
        0 if odds.safe().next().is_none() => {
            1.0 - STUCK - lowest - SECOND_CHOICE * (second - lowest)
        }
        0 => 1.0 - NO_LEAD,
        leads => 1.0 - ONE_LEAD / leads as f64,
    }
}

/// For a position that is too hard to count: the cell whose worst number asks the least of it.
pub(super) fn rough(board: &Board) -> Option<Guess> {
    let density = board.left() as f64 / board.unknown().count() as f64;
    let estimate = |cell| {
        let rules = board.touching(cell).map(|index| &board.rules()[index]);
        let shares = rules.map(|rule| rule.need() as f64 / rule.cells.len() as f64);
        (shares.reduce(f64::max).unwrap_or(density) / ROUNDING) as u64
    };
    let cell = board.unknown().min_by_key(|&cell| (estimate(cell), board.distance(cell)))?;
    Some(Guess { cell, flagged: board.is_flagged(cell), risk: None, merit: Merit::Rough })
}
