//! A second wasm binary, built for speed, for work that is slow or seldom needed. It loads after
//! the board is playable, so none of it is in the first download.
//!
//! A [`Job`] is a value that the app sends, with the type of its answer. To add one, implement the
//! trait in [`jobs`] and name it in `dispatch.rs`.
//!
//! The crate serves the app, and is no part of the `ninesquare` library.

mod dispatch;
pub mod explanation;
mod job;
pub mod jobs;
pub mod message;
mod scope;

pub use job::{Context, Job, Reply};
pub use scope::serve;
