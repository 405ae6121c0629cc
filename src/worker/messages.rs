//! What the app and the worker say to each other, as postcard bytes in a `Uint8Array`.

use serde::{Deserialize, Serialize};

use crate::engine::minesweeper::{
    CellId, DealError, Field, Graded, Layout, Move, Odds, Position, SolveError,
};
use crate::wording::Telling;

/// A job for the worker. It answers them in order; to cancel one, terminate the worker.
// `benches/solver/messages.js` writes `Deal` and `Solve` by hand, so add new kinds at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// A no-guess board.
    Deal { field: Field, start: CellId, seed: u64 },
    /// The daily board of the date with this `Date::number`.
    Daily(u32),
    /// The chance of a mine in each cell.
    Solve(Position),
    /// The simplest next step, nearest to the cell `near`.
    Hint { position: Position, flags: Vec<CellId>, near: Option<CellId> },
    /// The verdict on a lost game.
    Verdict(Played),
    /// A grade for each move. `safe_start`: the first click was promised to be safe.
    Review { played: Played, safe_start: bool },
}

/// A game on its way to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub layout: Layout,
    pub moves: Vec<Move>,
}

#[cfg(any(feature = "app", test))]
impl Played {
    pub fn of(game: &crate::engine::minesweeper::Game) -> Option<Played> {
        Some(Played { layout: game.layout()?.clone(), moves: game.moves().to_vec() })
    }
}

/// What the coach says, in each of `Lang::ALL`, so that a change of language needs no new job.
pub type Told = [Telling; 2];

/// Each request gets any number of `Progress`, and then exactly one other reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker now listens. It says so once, unasked; an earlier request would be lost.
    Ready,
    /// The percentage of a deal's budget that is spent.
    Progress(u8),
    Dealt(Result<Layout, DealError>),
    /// The board and its start cell.
    Daily(Layout, CellId),
    Solved(Result<Odds, SolveError>),
    /// The request made no sense, as may happen when it comes from another release.
    Unreadable,
    Hinted(Told),
    /// The verdict, and whether the loss was avoidable if that is known.
    Judged(Told, Option<bool>),
    Reviewed(Vec<Graded>),
}
