//! What the player is told about a link, a file or stored data that can't be used.

mod boards;
mod describe;
mod failures;
mod links;
mod moves;
mod positions;
mod replays;
mod storage;

pub use describe::Describe;
