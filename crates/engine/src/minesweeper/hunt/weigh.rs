//! Hard's guess: what a hit would bring, against what each number that a miss may show would give
//! the other side.

use rand::Rng;
use rand::seq::SliceRandom;

use super::view::View;
use crate::minesweeper::solver::Solver;
use crate::minesweeper::{CellId, Odds};

/// How many of the likeliest cells are weighed.
const LIKELIEST: usize = 6;
/// And how many more that touch a found mine, and so can't open an area.
const SHELTERED: usize = 6;
/// The mines that an opened area is taken to give away.
const FLOOD: f64 = 4.0;
/// What the best chance on the board is worth to the side to move, in mines.
const CHANCE: f64 = 1.0;
/// The solver's steps for each position that may follow.
const STEPS: u64 = 500_000;

/// The guess that is worth most; `None` if the position is too hard to count.
pub fn best_pick(view: &View, rng: &mut impl Rng) -> Option<CellId> {
    let (odds, size) = (view.odds().ok()?, view.position.size());
    let mut cells: Vec<CellId> = view.free_cells().collect();
    cells.shuffle(rng);
    cells.sort_by(|&one, &other| risk(&odds, other).total_cmp(&risk(&odds, one)));
    let (likeliest, others) = cells.split_at(LIKELIEST.min(cells.len()));
    let is_sheltered = |cell: &&CellId| size.neighbours(**cell).any(|near| view.is_found(near));
    let candidates = likeliest.iter().chain(others.iter().filter(is_sheltered).take(SHELTERED));
    let mut solver = Solver::default();
    let weighed = candidates.filter_map(|&it| Some((it, worth(view, &odds, it, &mut solver)?)));
    weighed.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(cell, _)| cell)
}

fn risk(odds: &Odds, cell: CellId) -> f64 {
    odds.risk(cell).unwrap_or(0.0)
}

/// The mines that a pick is expected to gain, less those that it is expected to give away.
fn worth(view: &View, odds: &Odds, cell: CellId, solver: &mut Solver) -> Option<f64> {
    let (position, mut known) = (&view.position, view.known());
    let (size, hit) = (position.size(), risk(odds, cell));
    let found = size.neighbours(cell).filter(|&near| view.is_found(near)).count() as u8;
    let free = size.neighbours(cell).filter(|&near| view.is_free(near)).count() as u8;
    let (mut worth, mut unweighed) = (0.0, 1.0 - hit);
    for number in found..=found + free {
        // The high numbers are too rare to matter.
        if unweighed < 0.005 {
            break;
        }
        let next = position.with_open(cell, number);
        let Ok(after) = solver.solve(&next, &known, STEPS) else { continue };
        let chance = (after.ln_layouts() - odds.ln_layouts()).exp();
        worth -= chance * (prospects(view, &after) + if number == 0 { FLOOD } else { 0.0 });
        unweighed -= chance;
    }
    // What could not be counted is taken to be bad.
    worth -= unweighed * FLOOD;
    if hit > 0.0 {
        known.push((cell, true));
        worth += hit * prospects(view, &solver.solve(position, &known, STEPS).ok()?);
    }
    Some(worth)
}

/// What the side to move may hope for: the certain mines that `view` had not found, and a guess.
fn prospects(view: &View, odds: &Odds) -> f64 {
    let (mut certain, mut best) = (0.0, 0.0_f64);
    for risk in view.free_cells().map(|cell| risk(odds, cell)) {
        if risk == 1.0 {
            certain += 1.0;
        } else {
            best = best.max(risk);
        }
    }
    certain + CHANCE * best
}
