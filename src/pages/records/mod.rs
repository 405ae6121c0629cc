//! The player's progress, the records of each level and deal, the history, and the backup.

mod history;
mod page;
mod progress;
mod replay_picker;
mod select;
mod standings;
mod tallies;

pub use page::RecordsPage;
