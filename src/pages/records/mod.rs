//! The records of each level and deal, the history, and the backup.

mod history;
mod page;
mod standings;

pub use page::RecordsPage;
