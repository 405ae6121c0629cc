//! What the app and the worker say to each other, as postcard bytes in a `Uint8Array`.

use serde::{Deserialize, Serialize};

use crate::engine::minesweeper::{CellId, DealError, Field, Layout, Odds, Position, SolveError};

/// A job for the worker. It answers them in order; to cancel one, terminate the worker.
// `benches/solver/chromium.mjs` writes `Deal` and `Solve` by hand, so add new kinds at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// A no-guess board.
    Deal { field: Field, start: CellId, seed: u64 },
    /// The daily board of the date with this `Date::number`.
    Daily(u32),
    /// The chance of a mine in each cell.
    Solve(Position),
}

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
}
