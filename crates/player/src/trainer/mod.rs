//! The trainer: answering a puzzle, and what that does to the course, the rating, Rush and the
//! drills. `docs/trainer.md` gives the rules.

mod answer;
mod drills;
mod progress;
mod rating;
pub mod reading;
mod rush;
pub mod study;

pub use answer::{Answer, PuzzleStatus, Response};
pub use drills::{Deck, Drill, DrillId};
pub use progress::{IN_A_ROW, Progress};
pub use rating::Rating;
pub use rush::Rush;
