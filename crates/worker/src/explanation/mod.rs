//! The coach's hints and verdicts in words, tied to the board by colour and by label.
//!
//! These sentences are not with the interface's words in `locales/`. They are composed from
//! phrases that agree in number and carry cells, and they stay out of the first download.

mod conflict;
mod guess;
mod hint;
mod lessons;
mod names;
mod parts;
mod patterns;
mod phrase;
mod proof;
mod puzzle;
mod suppose;
#[cfg(test)]
mod tests;
mod text;
mod total;
mod verdict;

pub(crate) use conflict::explain_conflict;
pub(crate) use hint::explain_hint;
pub(crate) use lessons::explain_lesson;
pub(crate) use parts::in_each_language;
pub use parts::{Explanation, Explanations, Paint, Piece, Tone, percent};
pub(crate) use puzzle::{explain_miss, explain_solution};
pub(crate) use verdict::explain_verdict;
