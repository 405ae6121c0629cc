//! Moving between pages, under whatever base path the site is served from.
//!
//! The router only reads the browser's history. Every write is made here, since the router panics
//! when a browser refuses one, and loses track of its place after Back.

mod entries;
mod moving;
mod visit;

pub(super) use moving::provide;
pub use moving::{Navigator, use_navigator};
pub use visit::Visit;
