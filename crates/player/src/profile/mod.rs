//! All that is stored for a player outside the history: settings, games in progress and scores.
//!
//! No call fails. What can't be read is left as it is, what can't be written is held in memory,
//! and [`Profile::errors`] tells of both. Each call reads afresh, so other tabs are never undone.

mod deletion;
mod export;
mod for_two;
mod hunt;
mod in_progress;
mod links;
mod merge;
mod open;
mod outbox;
mod pencil;
mod play;
mod races;
mod saves;
mod seen;
mod settings;
mod store;
mod tictactoe;
mod trainer;
mod undo;
mod values;

pub use deletion::daily_boards;
pub use for_two::ForTwo;
pub use in_progress::InProgress;
pub use open::Bookmark;
pub use play::news_of_ending;
pub(crate) use seen::Seen;
pub use store::Store;
pub use undo::Undo;
pub use values::{Profile, Section};
