//! The three computers.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::clues::Clue;
use super::view::View;
use super::weigh::best_pick;
use crate::minesweeper::CellId;

/// How often Easy notices a number whose covered cells are all mines.
const NOTICES: f64 = 0.6;
/// How often it guesses beside a number that lacks a mine, and not just anywhere.
const STAYS_NEAR: f64 = 0.7;
/// Medium takes any cell whose rough chance is this near the best.
const LIKELY_WITHIN: f64 = 0.2;

/// A computer. It is blind: a [`View`] is all that it gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// Sees some of what one number shows.
    Easy,
    /// Takes what one or two numbers prove; else a likely cell.
    #[default]
    Medium,
    /// Takes every certain mine; else weighs a cell's exact chance against what a miss would give
    /// away.
    Hard,
}

impl Opponent {
    /// Its name in links and stored data.
    pub fn key(self) -> &'static str {
        match self {
            Opponent::Easy => "easy",
            Opponent::Medium => "medium",
            Opponent::Hard => "hard",
        }
    }

    /// Its next pick; `None` if no cell is covered.
    pub fn pick(self, view: &View, rng: &mut impl Rng) -> Option<CellId> {
        match self {
            Opponent::Easy => easy(view, rng),
            Opponent::Medium => medium(view, rng),
            Opponent::Hard => any(view.certain_mines(), rng)
                .or_else(|| best_pick(view, rng))
                .or_else(|| medium(view, rng)),
        }
    }
}

fn any(cells: impl IntoIterator<Item = CellId>, rng: &mut impl Rng) -> Option<CellId> {
    let cells = Vec::from_iter(cells);
    (!cells.is_empty()).then(|| cells[rng.random_range(0..cells.len() as u32) as usize])
}

fn easy(view: &View, rng: &mut impl Rng) -> Option<CellId> {
    let clues = Clue::all(view);
    let noticed = clues.iter().find(|clue| clue.is_full() && rng.random_bool(NOTICES));
    let stays_near = rng.random_bool(STAYS_NEAR);
    let near = clues.iter().filter(|clue| clue.need > 0 && stays_near);
    noticed
        .map(|clue| clue.cells[0])
        .or_else(|| any(near.flat_map(|clue| clue.cells.clone()), rng))
        .or_else(|| any(view.free_cells(), rng))
}

fn medium(view: &View, rng: &mut impl Rng) -> Option<CellId> {
    let clues = Clue::all(view);
    let by_one = clues.iter().filter(|clue| clue.is_full()).flat_map(|clue| clue.cells.clone());
    let by_two = clues.iter().flat_map(|one| clues.iter().flat_map(|two| one.mines_beyond(two)));
    any(by_one, rng).or_else(|| any(by_two, rng)).or_else(|| any(likely(view, &clues), rng))
}

/// A cell's rough chance is the highest share of mines that any one number gives it, unless one
/// number shows that it is safe.
fn likely(view: &View, clues: &[Clue]) -> Vec<CellId> {
    let mut shares: Vec<Option<f64>> = vec![None; view.position.size().area()];
    for clue in clues {
        for cell in &clue.cells {
            let share = &mut shares[cell.index()];
            let is_safe = clue.need == 0 || *share == Some(0.0);
            *share = Some(if is_safe { 0.0 } else { clue.share().max(share.unwrap_or(0.0)) });
        }
    }
    let unfound = view.position.mines().saturating_sub(view.known().len());
    let density = unfound as f64 / view.free_cells().count() as f64;
    let chance = |cell: CellId| shares[cell.index()].unwrap_or(density);
    let best = view.free_cells().map(chance).fold(0.0, f64::max);
    let least = (best - LIKELY_WITHIN).max(best / 2.0);
    view.free_cells().filter(|&cell| chance(cell) >= least).collect()
}
