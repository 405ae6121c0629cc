//! The ways into the trainer from other pages, and what its own pages share with them.

mod practise;
mod stored;
mod tiles;

pub use practise::PractiseThis;
pub use stored::{use_study, use_training};
pub use tiles::{CourseOffer, TrainerMenu};
