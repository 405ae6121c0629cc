//! A series of races by link.

mod deal;
mod page;
mod play;
mod summary;
mod watch;

pub use page::RacePage;
