//! The best guess where no cell is safe. The lowest risk alone is not it: a guess that tells
//! nothing only leads to another.
//!
//! The first rule that applies picks it. With nothing open, it is a corner. In an end game of at
//! most 2,000 layouts and 64 undecided cells, it is the cell that wins most often. Next comes a
//! toss that no number can decide. Otherwise [`Foresight`] searches what each guess may lead to.
//! `docs/coach.md` has what each part gains.

use super::advice::{Guess, Merit};
use super::board::Board;
use super::foresight::Foresight;
use super::tally::Budget;
use super::{endgame, fifty};
use crate::minesweeper::Odds;

/// The steps for searching an end game.
pub(super) const END_GAME_STEPS: usize = 8_000_000;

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
    let mut foresight = Foresight::new(board, odds);
    if let Some(cells) = toss {
        return guess(foresight.best(cells.into_iter())?, Merit::Unavoidable);
    }
    let cell = foresight.best(board.unknown())?;
    let lowest = board.unknown().map(risk).fold(1.0, f64::min);
    let merit = if risk(cell) <= lowest + ROUNDING {
        Merit::Safest
    } else if foresight.rating(odds, cell) >= 1.0 - lowest {
        Merit::Forestalls { lowest }
    } else {
        Merit::Reveals { lowest }
    };
    guess(cell, merit)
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
