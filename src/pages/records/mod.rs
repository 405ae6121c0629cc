//! The player's progress, the records of each level and deal, the history, and the backup.

mod history;
mod page;
mod progress;
mod select;
mod standings;

pub use page::RecordsPage;
