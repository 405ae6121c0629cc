//! The IndexedDB database: finished games, a summary of each category, and the app's copy of
//! `localStorage`. The app reads it and files games in it; the worker imports and exports it.
//!
//! A connection lasts for one transaction, so it never holds up an upgrade or an erase.

mod connection;
mod deletion;
mod games;
mod import;
mod leaving;
mod logbook;
mod merge;
mod paths;

pub use connection::{MIRROR, begin, erase};
pub use deletion::{delete, deleted};
pub use games::{Games, Listing};
pub use import::{find, import};
pub use logbook::logbook;
pub use merge::{Added, merge, summaries};
pub use paths::{all_paths, import_paths, keep_path, path};
