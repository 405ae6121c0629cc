//! The course, the puzzles, and the player's reading.

mod course;
mod drills;
mod lesson;
mod modes;
mod names;
mod puzzles;
mod queue;
mod reading;
mod remarks;
mod rush;
mod table;
mod training;

pub use course::LearnPage;
pub use puzzles::PuzzlesPage;
pub use reading::ReadingPage;
pub use training::TrainingPage;
