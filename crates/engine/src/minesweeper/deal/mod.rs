//! Boards that never need a guess. `docs/dealing.md` tells how they are made, and how fairly.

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
