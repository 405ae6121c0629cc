//! Mends a random layout wherever logic gets stuck on it.
//!
//! A mend adds or removes mines round one stuck clue, whichever brings the total back towards its
//! goal. Mines are therefore not pushed ahead of the player, and the density stays even. A mend may
//! spoil an earlier deduction, so a layout is only accepted after a pass that needed none.

use rand::RngExt;

use super::dealer::{DealError, Dealer};
use super::drift::Drift;
use super::trial::Trial;
use crate::minesweeper::solver::bits::{Spot, columns, rows};

/// How many stuck clues are compared, to find the one that is cheapest to mend.
const CLUES_COMPARED: usize = 16;
/// A walled-in pocket with more safe cells than this is opened up, never filled.
const LARGEST_POCKET: usize = 2;
/// At most one cell in so many may change. With no limit, mines pile up in walls at half density.
const CELLS_PER_CHANGE: usize = 5;
/// On a tiny board, a fifth of the cells is less than a few mends.
const CHANGES_ALWAYS_ALLOWED: usize = 8;

impl Dealer<'_> {
    /// Mends the current layout until `play` clears it. It fails if that changes so many cells
    /// that the board would no longer look random.
    pub(super) fn repair(&mut self, play: impl Fn(&mut Trial) -> bool) -> Result<bool, DealError> {
        let (size, drawn) = (self.field.size(), self.mines.clone());
        let most_changed = (size.area() / CELLS_PER_CHANGE).max(CHANGES_ALWAYS_ALLOWED);
        self.drift = Drift::default();
        loop {
            self.trial.begin(&self.mines, self.start);
            if play(&mut self.trial) {
                return Ok(true);
            }
            while !play(&mut self.trial) {
                self.mend();
                self.check_budget()?;
            }
            self.restore_total();
            let changed = rows(size).map(|y| (drawn[y] ^ self.mines[y]).count_ones() as usize);
            if changed.sum::<usize>() > most_changed {
                return Ok(false);
            }
        }
    }

    /// Adds or removes mines anywhere, until there are as many as the field asks for.
    fn restore_total(&mut self) {
        while self.drift.mines != 0 {
            let spot = pick(&self.free, &mut self.rng);
            self.trial.steps += 16;
            if self.mines.contains(spot) == (self.drift.mines > 0) {
                self.toggle(spot);
            }
        }
    }

    fn toggle(&mut self, spot: Spot) {
        self.drift += Drift::of_toggle(&self.mines, self.field.size(), spot);
        self.mines.toggle(spot);
    }

    fn mend(&mut self) {
        let remove = self.drift.mines > 0 || self.drift.mines == 0 && self.rng.random();
        self.choose_cells(remove);
        while let Some(spot) = self.choices.pop() {
            self.toggle(spot);
            self.trial.swap(spot);
        }
    }

    /// Leaves in `choices` the few cells whose change lets the player go on.
    fn choose_cells(&mut self, remove: bool) {
        let (trial, choices) = (&mut self.trial, &mut self.choices);
        let wrong = if remove { &trial.hidden_mines } else { &trial.hidden_safe };
        choices.extend(trial.clues.spots(trial.size));
        trial.steps += 1200 + 8 * (trial.size.height() + choices.len()) as u64;
        if !choices.is_empty() {
            let sample = (0..CLUES_COMPARED).map(|_| pick(choices, &mut self.rng));
            let cost = |spot| self.drift.cost(Drift::of_toggle(&self.mines, trial.size, spot));
            let clue = sample.min_by_key(|&clue| wrong.around(clue).map(cost).sum::<i32>());
            choices.clear();
            choices.extend(clue.into_iter().flat_map(|clue| wrong.around(clue)));
        } else if !remove && wrong.count(trial.size) <= LARGEST_POCKET {
            choices.extend(wrong.spots(trial.size));
        } else {
            // No number is left, so a wall of flagged mines shuts the player out.
            for y in rows(trial.size) {
                let flagged = self.mines[y] & !trial.hidden_mines[y];
                let wall = flagged & (trial.hidden_safe.near(y) | trial.hidden_mines.near(y));
                choices.extend(columns(wall).map(|x| Spot { x, y }));
            }
            choices[0] = pick(choices, &mut self.rng);
            choices.truncate(1);
        }
    }
}

fn pick(spots: &[Spot], rng: &mut impl RngExt) -> Spot {
    spots[rng.random_range(0..spots.len() as u32) as usize]
}
