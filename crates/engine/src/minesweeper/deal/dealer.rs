//! The dealer: its budget, and drawing layouts until one is solvable.

use std::fmt;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::drift::Drift;
use super::toss;
use super::trial::Trial;
use crate::minesweeper::solver::bits::{Bits, MARGIN, Spot, rows};
use crate::minesweeper::solver::budget::Budget;
use crate::minesweeper::{CellId, Field, Layout};

/// Draws before repair, on a field no larger than 30 × 24 and no denser than Expert. So many that
/// the standard levels never reach repair.
const DRAWS_ON_ORDINARY_FIELD: usize = 5000;
/// On any other field a solvable layout may be too rare to wait for, so draws end once they have
/// laid this many mines in all.
const MINES_DRAWN_ON_HARD_FIELD: usize = 8192;

/// The budget, in the solver's steps: this much for each cell, up to a limit.
const STEPS_PER_CELL: u64 = 2_000_000;
const MOST_STEPS: u64 = 1_500_000_000;
/// A few milliseconds, and many times what Expert usually takes.
const STEPS_AT_ONCE: u64 = 3_000_000;
/// For one exact count. Far more than any frontier that play reaches on a standard level.
pub(super) const COUNT_BUDGET: Budget = Budget(20_000_000);

/// Why there is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DealError {
    /// The start cell is not on the board.
    OffBoard,
    /// The mines don't fit outside the opening.
    NoRoom,
    /// The budget ran out before a board was found. Fewer mines will help.
    GaveUp,
}

impl fmt::Display for DealError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            DealError::OffBoard => "the start cell is not on the board",
            DealError::NoRoom => "the mines leave no room for an opening",
            DealError::GaveUp => "no board without a guess was found; try fewer mines",
        })
    }
}

impl std::error::Error for DealError {}

/// A layout in which `start` opens an area, and logic alone clears the rest. At the standard levels
/// every such layout is equally likely. A seed gives the same answer on every machine.
///
/// `progress` hears the percentage of the budget that is spent, each time that it grows.
///
/// ```
/// use ninesquare_engine::minesweeper::{Deal, Field, deal_no_guess};
///
/// let expert = Field::new(30, 16, 99, Deal::NoGuess).unwrap();
/// let start = expert.size().centre();
/// let layout = deal_no_guess(expert, start, 7, &mut |_| {})?;
/// assert_eq!((layout.mine_count(), layout.number(start)), (99, Some(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal_no_guess(
    field: Field,
    start: CellId,
    seed: u64,
    progress: &mut dyn FnMut(u8),
) -> Result<Layout, DealError> {
    let mut dealer = Dealer::new(field, start, seed, progress)?;
    if !dealer.draw_until_solvable()? {
        while !dealer.repair(Trial::deduce)? {
            dealer.draw();
        }
    }
    Ok(dealer.layout())
}

/// The layout that [`deal_no_guess`] gives, if it takes only a moment to find, as it nearly always
/// does at the standard levels. Its work is bounded, so a page may call it without freezing.
pub fn deal_no_guess_at_once(field: Field, start: CellId, seed: u64) -> Option<Layout> {
    let mut ignore = |_| {};
    let mut dealer =
        Dealer::new(field, start, seed, &mut ignore).ok().filter(Dealer::is_ordinary)?;
    for _ in 0..DRAWS_ON_ORDINARY_FIELD {
        let left = Budget(STEPS_AT_ONCE.checked_sub(dealer.trial.steps)?);
        if dealer.draw_is_solvable(left)? {
            return Some(dealer.layout());
        }
    }
    None
}

pub(super) struct Dealer<'a> {
    pub field: Field,
    pub start: Spot,
    /// The cells that may hold a mine, in any order.
    pub free: Vec<Spot>,
    pub rng: Xoshiro256PlusPlus,
    pub mines: Bits,
    pub trial: Trial,
    /// During repair: what the mends have changed.
    pub drift: Drift,
    /// During repair: the places for the next mend.
    pub choices: Vec<Spot>,
    pub percent_spent: u64,
    pub progress: &'a mut dyn FnMut(u8),
}

impl<'a> Dealer<'a> {
    pub fn new(
        field: Field,
        start: CellId,
        seed: u64,
        progress: &'a mut dyn FnMut(u8),
    ) -> Result<Dealer<'a>, DealError> {
        let size = field.size();
        let start = Spot::of(size.cell(start.index()).ok_or(DealError::OffBoard)?, size);
        let mut free = Vec::with_capacity(size.area());
        for y in rows(size) {
            let row = (MARGIN..MARGIN + size.width()).map(|x| Spot { x, y });
            free.extend(row.filter(|spot| !spot.touches(start)));
        }
        if free.len() < field.mines() {
            return Err(DealError::NoRoom);
        }
        Ok(Dealer {
            field,
            start,
            free,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            mines: Bits::default(),
            trial: Trial::new(size),
            drift: Drift::default(),
            choices: Vec::new(),
            percent_spent: 0,
            progress,
        })
    }

    /// Draws, tests and rejects. Each draw is uniform and the test turns down no solvable layout,
    /// so the one that passes is uniform among the solvable.
    fn draw_until_solvable(&mut self) -> Result<bool, DealError> {
        let few = MINES_DRAWN_ON_HARD_FIELD.div_ceil(self.field.mines());
        for _ in 0..if self.is_ordinary() { DRAWS_ON_ORDINARY_FIELD } else { few } {
            if self.draw_is_solvable(COUNT_BUDGET) == Some(true) {
                return Ok(true);
            }
            self.check_budget()?;
        }
        Ok(false)
    }

    fn is_ordinary(&self) -> bool {
        let area = self.field.size().area();
        area <= 30 * 24 && self.field.mines() * 480 <= area * 99
    }

    /// Draws a layout and tests it; `None` if that takes a count beyond `budget`.
    fn draw_is_solvable(&mut self, budget: Budget) -> Option<bool> {
        self.draw();
        let has_toss = toss::has_toss(&self.mines, self.field.size());
        if has_toss { Some(false) } else { self.trial.clears(&self.mines, self.start, budget) }
    }

    /// The first steps of a Fisher–Yates shuffle pick a uniform subset.
    pub fn draw(&mut self) {
        rows(self.field.size()).for_each(|y| self.mines[y] = 0);
        for place in 0..self.field.mines() {
            let other = self.rng.random_range(place as u32..self.free.len() as u32);
            self.free.swap(place, other as usize);
            self.mines.toggle(self.free[place]);
        }
        self.trial.steps += 8 * self.field.mines() as u64;
    }

    pub fn layout(&self) -> Layout {
        let size = self.field.size();
        Layout::new(size, self.mines.spots(size).map(|spot| spot.cell(size)))
    }

    pub fn check_budget(&mut self) -> Result<(), DealError> {
        let one_percent = (STEPS_PER_CELL * self.field.size().area() as u64).min(MOST_STEPS) / 100;
        if self.trial.steps >= (self.percent_spent + 1) * one_percent {
            self.percent_spent = self.trial.steps / one_percent;
            if self.percent_spent >= 100 {
                return Err(DealError::GaveUp);
            }
            (self.progress)(self.percent_spent as u8);
        }
        Ok(())
    }
}
