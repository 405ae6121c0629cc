//! How values are written down, one by one and as a backup, and what can go wrong with that.

pub mod backup;
pub mod error;
pub mod json;
pub(crate) mod unknown;
