//! Every word that a player reads but the coach's, in English and Simplified Chinese.

pub mod common;
mod faults;
pub mod figures;
pub mod help;
pub mod mines;
pub mod names;
pub mod noughts;
pub mod records;
pub mod refusals;
pub mod review;
pub mod settings;

pub use faults::Describe;

pub use crate::wording::{Lang, Paint, Piece, Telling, Text, Tone, percent};
