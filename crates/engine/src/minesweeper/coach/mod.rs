//! The coach: hints that explain, the verdict on a loss, and the review of a game.
//! `docs/coach.md` tells how.

pub mod advice;
mod analysis;
mod assess;
mod board;
mod choose;
mod conflict;
mod easiest;
mod endgame;
mod examine;
mod facts;
mod fewest;
mod fifty;
mod forced;
mod guess;
mod hint;
mod kind;
mod luck;
mod oracle;
mod pace;
mod patterns;
mod pocket;
mod quality;
mod reading;
mod solution;
mod start;
mod study;
mod suppose;
mod tally;
#[cfg(test)]
mod tests;
mod toss;
mod verdict;

pub use advice::Hint;
pub use analysis::{Analysis, Pause, Summary, analyse, summarise};
pub use conflict::{Conflict, conflict};
pub use examine::{Examination, Finding, examine};
pub use hint::hint;
pub use kind::ProofKind;
pub use luck::{Luck, LuckTotal};
pub use quality::{Assessment, Choice, Quality};
pub use reading::{Lapse, LapseCause, Reading, Skill};
pub(super) use solution::solution;
pub use start::Start;
pub use verdict::{Loss, Verdict, loss, verdict};
