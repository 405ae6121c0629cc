//! A second wasm binary, built for speed, for work that is slow or seldom needed. It loads after
//! the board is playable, so none of it is in the first download.
//!
//! A [`Job`] is a value that the app sends, with the type of its answer. To add one, implement the
//! trait in [`jobs`] and list it in `dispatch.rs`; it does not compile without that.
//!
//! The crate serves the app, and is no part of the `ninesquare` library.

mod dispatch;
mod job;
pub mod jobs;
pub mod message;
mod scope;

pub use job::{Context, Job, Lane, Purpose, Reply};
pub use scope::serve;
