//! The levels of logic: measuring a layout's, and dealing to one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::dealer::{COUNT_BUDGET, DealError, Dealer};
use super::toss;
use super::trial::Trial;
use crate::minesweeper::solver::bits::{Bits, Spot};
use crate::minesweeper::{CellId, Field, Layout};

/// The share of the budget that goes on plain draws, before repair. At the standard levels it holds
/// so many draws that repair is never reached.
const PERCENT_FOR_DRAWS: u64 = 10;

/// The weakest logic that clears a board. Each step may use the mines that the same logic has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Logic {
    /// One number at a time.
    Simple,
    /// What any two numbers force together.
    Patterns,
    /// Three or more numbers at once, or the mine total.
    Deep,
}

/// A text that names no [`Logic`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the logic must be simple, patterns or deep")]
pub struct ParseLogicError;

/// Why there is no board of a level of logic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum LogicError {
    /// No level would do.
    #[error(transparent)]
    Deal(DealError),
    /// The budget ran out. The field may have too many mines for this level, or too few.
    #[error("no board of {0} logic was found; try another level or mine count")]
    NotFound(Logic),
}

impl Logic {
    /// From weak to strong.
    pub const ALL: [Logic; 3] = [Logic::Simple, Logic::Patterns, Logic::Deep];

    /// The level of `layout` when play begins at `start`. `None` if `start` is not a safe cell, if
    /// the board needs a guess, or if it is too hard to count.
    pub fn of(layout: &Layout, start: CellId) -> Option<Logic> {
        layout.number(layout.size().cell(start.index())?)?;
        Trial::on(layout, start).level(Logic::Deep)
    }

    fn key(self) -> &'static str {
        match self {
            Logic::Simple => "simple",
            Logic::Patterns => "patterns",
            Logic::Deep => "deep",
        }
    }
}

/// Its name in links and stored data.
impl fmt::Display for Logic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.key())
    }
}

impl FromStr for Logic {
    type Err = ParseLogicError;

    fn from_str(text: &str) -> Result<Logic, ParseLogicError> {
        let named = |logic: &Logic| logic.key().eq_ignore_ascii_case(text.trim());
        Logic::ALL.into_iter().find(named).ok_or(ParseLogicError)
    }
}

/// As [`deal_no_guess`](super::deal_no_guess), but the board needs just this level of `logic`.
///
/// ```
/// use ninesquare_engine::minesweeper::{Deal, Field, Logic, deal_with_logic};
///
/// let expert = Field::new(30, 16, 99, Deal::NoGuess).unwrap();
/// let start = expert.size().centre();
/// let layout = deal_with_logic(expert, start, Logic::Simple, 7, &mut |_| {})?;
/// assert_eq!(Logic::of(&layout, start), Some(Logic::Simple));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal_with_logic(
    field: Field,
    start: CellId,
    logic: Logic,
    seed: u64,
    progress: &mut dyn FnMut(u8),
) -> Result<Layout, LogicError> {
    let mut dealer = Dealer::new(field, start, seed, progress).map_err(LogicError::Deal)?;
    dealer.search(logic).map_err(|_| LogicError::NotFound(logic))?;
    Ok(dealer.layout())
}

impl Dealer<'_> {
    /// A draw is uniform and passes exactly if it has the level, so until repair begins, every
    /// layout of that level is equally likely.
    fn search(&mut self, logic: Logic) -> Result<(), DealError> {
        loop {
            self.draw();
            let hopeful = if self.percent_spent < PERCENT_FOR_DRAWS {
                !toss::has_toss(&self.mines, self.field.size())
            } else {
                self.repair(|trial| trial.play(logic))?
            };
            if hopeful {
                self.trial.begin(&self.mines, self.start);
                if self.trial.level(logic) == Some(logic) {
                    return Ok(());
                }
            }
            self.check_budget()?;
        }
    }
}

impl Trial {
    /// A trial of `layout` in which `start` is open.
    pub(super) fn on(layout: &Layout, start: CellId) -> Trial {
        let (size, mut mines) = (layout.size(), Bits::default());
        layout.mines().for_each(|mine| mines.toggle(Spot::of(mine, size)));
        let mut trial = Trial::new(size);
        trial.begin(&mines, Spot::of(start, size));
        trial
    }

    /// The weakest logic, up to `most`, that clears the board. Each level goes on from where the one
    /// before it was stuck, which it would have reached too.
    fn level(&mut self, most: Logic) -> Option<Logic> {
        Logic::ALL.into_iter().filter(|&logic| logic <= most).find(|&logic| self.play(logic))
    }

    /// Goes as far as `logic` can, and tells whether that clears the board.
    fn play(&mut self, logic: Logic) -> bool {
        match logic {
            Logic::Simple => self.use_single_numbers(),
            // `deduce` also answers yes where only the mine total opens the last cells.
            Logic::Patterns => _ = self.deduce(),
            Logic::Deep => return self.finish(COUNT_BUDGET) == Some(true),
        }
        self.is_clear()
    }
}
