//! What the coach has proved, in sentences that are tied to the board by colour and by label.

mod conflict;
mod finding;
mod following;
mod guess;
mod hint;
mod inquiry;
mod lessons;
mod names;
mod parts;
mod patterns;
mod proof;
mod puzzle;
mod start;
mod suppose;
#[cfg(test)]
mod tests;
mod total;
mod verdict;
mod writer;

pub use finding::explain_finding;
pub use following::explain_consequences;
pub use hint::explain_hint;
pub use inquiry::explain_cell;
pub use lessons::explain_lesson;
pub use parts::{Explanation, Piece, Tone};
pub use puzzle::{explain_miss, explain_step};
pub use start::explain_start;
pub use verdict::explain_verdict;
