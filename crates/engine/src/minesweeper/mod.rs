//! Minesweeper. A [`Game`] is a [`Layout`] and a list of timed [`Move`]s; all else derives from
//! those two.

mod clicks;
mod coach;
mod cut;
mod deal;
mod density;
mod diagram;
pub mod formats;
mod game;
mod grid;
pub mod hunt;
mod layout;
mod level;
mod metrics;
mod moves;
pub mod no_luck;
mod position;
pub mod puzzle;
mod race;
pub mod replays;
mod rules;
mod sketch;
mod solver;
mod statistics;
mod zini;

pub use clicks::{ClickUse, Clicks, click_uses};
pub use coach::{
    Analysis, Assessment, Choice, Conflict, Lapse, LapseCause, Loss, Luck, LuckTotal, Pause,
    Quality, Reading, Skill, Start, Summary, analyse, conflict, loss, summarise,
};
pub use coach::{CellAnswer, Consequences, Fit, Focus, follow, inquire};
pub use coach::{Examination, Finding, examine};
pub use coach::{Hint, ProofKind, Verdict, advice, hint, verdict};
pub use cut::{Cut, ParseCutError, Side};
pub use deal::{
    DealError, Logic, LogicError, ParseLogicError, daily, deal_no_guess, deal_no_guess_at_once,
    deal_with_logic,
};
pub use density::Density;
pub use diagram::Diagram;
pub use game::{Face, Game, ReplayError, Status};
pub use grid::{CellId, Size, SizeError};
pub use layout::Layout;
pub use level::{Deal, Field, FieldError, Level};
pub use metrics::{Metrics, Score};
pub use moves::{Action, Move};
pub use position::Position;
pub use race::Run;
pub use rules::Rules;
pub use sketch::Sketch;
pub use solver::{Odds, SolveError, solve};
pub use statistics::Statistics;
pub use zini::zini;
