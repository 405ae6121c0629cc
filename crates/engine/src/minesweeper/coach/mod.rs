//! The coach: hints that explain, the verdict on a loss, and the review of a game.
//! `docs/coach.md` tells how.

pub mod advice;
mod analysis;
mod assess;
mod blame;
mod board;
mod choose;
mod conflict;
mod derive;
mod easiest;
mod endgame;
mod examine;
mod facts;
mod fewest;
mod fifty;
mod follow;
mod forced;
mod guess;
mod hint;
mod inquiry;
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
mod survey;
mod tally;
#[cfg(test)]
mod tests;
mod toss;
mod verdict;

pub use advice::Hint;
pub use analysis::{Analysis, Pause, Summary, analyse, summarise};
pub use blame::Focus;
pub(super) use blame::proof_in_focus;
pub use conflict::{Conflict, conflict};
pub use examine::{Examination, Finding, examine};
pub use follow::{Consequences, Fit, follow};
pub use hint::hint;
pub use inquiry::{CellAnswer, inquire};
pub use kind::ProofKind;
pub use luck::{Luck, LuckTotal};
pub use quality::{Assessment, Choice, Quality};
pub use reading::{Lapse, LapseCause, Reading, Skill};
pub(super) use solution::{solution, way_to_mine};
pub use start::Start;
pub use verdict::{Loss, Verdict, loss, verdict};
