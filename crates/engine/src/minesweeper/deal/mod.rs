//! Boards that never need a guess. `docs/dealing.md` tells how fair they are, and how fast.
//!
//! The `dealer` draws layouts until one passes. The test is complete and fails fast: `toss` turns
//! down half of all Expert draws without playing them, and `trial` plays the rest by single
//! numbers, then by pairs, and only then by the exact solver. About 15% of Expert draws with a
//! central opening pass. A draw is also turned down if one exact count passes its budget.
//!
//! Once the draws are spent, `repair` mends the last one, and drops it for a new draw if more than
//! a fifth of its cells have changed. For a level of logic, a repaired layout is kept only if no
//! weaker logic clears it. The dealer gives up rather than hand out a board that needs a guess.

mod daily;
mod dealer;
mod drift;
mod logic;
mod repair;
mod stalls;
mod toss;
mod trial;

pub use daily::daily;
pub use dealer::{DealError, deal_no_guess, deal_no_guess_at_once};
pub use logic::{Logic, LogicError, ParseLogicError, deal_with_logic};
pub(super) use stalls::stalls;
