//! What is kept on the player's device. `docs/storage.md` describes it.
//!
//! Small values are in `localStorage` ([`local`]), and finished games in IndexedDB ([`history`]).
//! No call fails: what can't be read or written is reported once, through [`on_fault`].

#[cfg(target_arch = "wasm32")]
mod archive;
mod backup;
mod csv;
#[cfg(target_arch = "wasm32")]
mod device;
mod fault;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
#[cfg(target_arch = "wasm32")]
pub mod history;
mod json;
pub mod local;
#[cfg(target_arch = "wasm32")]
mod mirror;
mod noughts;
mod record;
mod save;
mod settings;
mod slots;
mod source;
mod summary;
#[cfg(test)]
mod tests;

pub use backup::{BackupError, Imported, MAX_BACKUP_BYTES};
pub use fault::{Fault, Flaw, Part, on_fault};
pub use noughts::{NoughtsSave, Tally};
pub use record::{Outcome, Record};
pub use save::Save;
#[cfg(target_arch = "wasm32")]
pub use save::new_id;
pub use settings::{CellSize, Settings, Theme};
pub use source::{Category, Source};
pub use summary::{Best, Bests, Day, Summary};
