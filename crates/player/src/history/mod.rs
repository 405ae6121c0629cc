//! The finished games of Minesweeper, and what is made of them: lists, bests, charts and tables.

pub mod arrivals;
pub mod csv;
pub mod entry;
pub mod filter;
mod import;
pub mod list;
pub mod record;
pub mod summary;
pub mod trends;
