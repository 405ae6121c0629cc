//! The ways into the trainer from other pages.

mod practise;
mod tiles;

pub use practise::PractiseThis;
pub use tiles::{CourseOffer, TrainerMenu};
