//! The review of a game: its replay, with a grade for each move.

mod chart;
mod grades;
mod page;
mod replay;
mod transport;

pub use page::ReviewPage;
