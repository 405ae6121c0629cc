//! The player's progress, the records of each level and deal, the history, and the backup.

mod by_bbbv;
mod filters;
mod history;
mod page;
mod progress;
mod replay_picker;
mod select;
mod standings;
mod tallies;

pub use page::RecordsPage;
