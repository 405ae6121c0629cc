//! The coach: hints that explain, the verdict on a loss, and the review of a game.
//! `docs/coach.md` has the grades and the figures.
//!
//! The solver says which cells are safe. A hint is the easiest way to see one of them, and among
//! equals the nearest to the last move. `patterns` finds what one or two numbers show; 1-2-1 and
//! 1-2-2-1 rank with two numbers. Failing that, `fewest` tries the nearest certain cells: it adds
//! numbers outward until they force the cell, and drops all that it can. The set has none to spare,
//! though a smaller one may exist. `suppose` tells it step by step, or only names its numbers if
//! that takes over six steps. With no safe cell, `guess` picks one.
//!
//! Past a budget the coach says less. A hint rests on the certain cells found so far, or is a rough
//! guess with no risk given. A proof or a conflict may cite numbers to spare, and a conflict none.
//! An end game falls to the next rule for a guess. A move gets no grade or verdict, a forced guess
//! is neither good nor poor, and a deduction is not counted.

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
mod foresight;
mod guess;
mod hint;
mod inquiry;
mod kind;
mod looming;
mod luck;
mod oracle;
mod pace;
mod patterns;
mod pocket;
mod prospect;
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
