//! The best guess where no cell is safe. The lowest risk alone is not it: a guess that tells
//! nothing only leads to another.
//!
//! The first rule that applies picks it. With nothing open, it is a corner. In an end game of at
//! most 2,000 layouts and 64 undecided cells, it is the cell that wins most often. Next comes a
//! toss that no number can decide. Otherwise the position is solved after each number that a
//! candidate could show, for the best chance to survive this move and the next.

use super::advice::{Guess, Merit};
use super::board::Board;
use super::oracle::{Oracle, OracleAnswer};
use super::tally::Budget;
use super::{endgame, fifty};
use crate::minesweeper::{CellId, Odds};

/// The steps for searching an end game.
pub(super) const END_GAME_STEPS: usize = 8_000_000;

/// The solver's steps for looking one move ahead from all the candidates.
const LOOK_AHEAD_STEPS: u64 = 40_000_000;
const MAX_CANDIDATES: usize = 30;

/// What a safe cell to go on with is worth, beyond sparing the next guess.
const PROGRESS: f64 = 0.05;

/// The weight of the second safest cell in the worth of a position with no safe one.
const SECOND_CHOICE: f64 = 0.2;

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
    if let Some(cells) = toss {
        return guess(most_promising(board, odds, cells)?, Merit::Unavoidable);
    }
    let cell = most_promising(board, odds, candidates(board, odds))?;
    let lowest = board.unknown().map(risk).fold(1.0, f64::min);
    guess(
        cell,
        if risk(cell) > lowest + ROUNDING { Merit::Reveals { lowest } } else { Merit::Safest },
    )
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

/// Of `cells`, which go from safe to risky, the one with the best chance to survive both this
/// move and the next. If none can be counted, the first.
fn most_promising(board: &Board, odds: &Odds, cells: Vec<CellId>) -> Option<CellId> {
    let mut oracle = Oracle::new(LOOK_AHEAD_STEPS);
    let mut best = (0.0, *cells.first()?);
    for cell in cells.into_iter().take(MAX_CANDIDATES) {
        let safety = 1.0 - odds.risk(cell)?;
        if safety * (1.0 + PROGRESS * safety) <= best.0 {
            break;
        }
        let Some(outcomes) = oracle.outcomes(board.position, odds, cell) else { break };
        // A cell that can show only one number tells nothing, and can always wait.
        let worth = if outcomes.len() > 1 { worth(&outcomes) } else { 0.0 };
        if worth > best.0 + ROUNDING {
            best = (worth, cell);
        }
    }
    Some(best.1)
}

fn worth(outcomes: &[OracleAnswer]) -> f64 {
    let (mut survival, mut progress) = (0.0, 0.0);
    for OracleAnswer { chance, position, odds } in outcomes {
        let (mut lowest, mut second) = (1.0, 1.0);
        for risk in position.size().cells().filter_map(|cell| odds.risk(cell)) {
            if risk < second {
                (lowest, second) = if risk < lowest { (risk, lowest) } else { (lowest, risk) };
            }
        }
        // With only mines left, the game is won.
        if lowest == 0.0 || lowest == 1.0 {
            survival += chance;
            progress += chance;
        } else {
            survival += chance * (1.0 - lowest - SECOND_CHOICE * (second - lowest));
        }
    }
    survival * (1.0 + PROGRESS * progress)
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
