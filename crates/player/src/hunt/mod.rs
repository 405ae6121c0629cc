//! A player's games of Mine hunt against one rival, and the score.

mod game;
mod rival;
mod rivalry;

pub use game::{Match, Slot};
pub use rival::Rival;
pub use rivalry::{Event, Rivalry};
