//! The review of a game: its replay, with a grade for each move, and where its time went.

mod actions;
mod chart;
mod grades;
mod layers;
mod moments;
mod page;
mod playback;
mod summary;
mod transport;

pub use page::ReviewPage;
