//! A game from another program, and what its file says besides.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::mode::Mode;
use super::pointer::Pointer;
use super::start_time::StartTime;
use crate::minesweeper::{Clicks, Game, Statistics, Status};

/// Programs read their clock apart from their events, and round it to hundredths.
const TIME_TOLERANCE_MS: u64 = 50;

/// A game as another program recorded it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The kind of file.
    pub format: ReplayFormat,
    /// The layout and the clicks on it. Its clock starts at the first opening.
    pub game: Game,
    /// The game's status; or lost, where the program called it so with no mine open.
    pub outcome: Status,
    /// The time to the end of the game, or if it is unfinished to the last mouse event.
    pub time_ms: u32,
    /// The game's clicks, and those beside the board, which count but are no moves.
    pub clicks: Clicks,
    /// Where the pointer went.
    pub pointer: Pointer,
    /// How far the pointer went on the board, in pixels of 16 to a cell.
    pub path: f64,
    /// When it was played, if the file says.
    pub started: Option<StartTime>,
    /// Whether the file says that the board was known, or that the player had help.
    pub assisted: bool,
    /// How its board was dealt.
    pub mode: Mode,
    /// Whether it is a win for which the file states another time than its events give.
    pub is_time_contradicted: bool,
}

impl Replay {
    /// The figures that the community gives this game.
    pub fn statistics(&self) -> Statistics {
        Statistics::counted(&self.game, self.time_ms, self.clicks)
    }

    /// Holds its time against those that its file states, of which one must agree. Programs write 0
    /// for a time that they don't know.
    pub(super) fn stating(self, times_ms: impl IntoIterator<Item = i64>) -> Replay {
        let stated = times_ms.into_iter().filter(|&ms| ms != 0);
        let least_gap = stated.map(|ms| ms.abs_diff(self.time_ms.into())).min();
        let differs = least_gap.is_some_and(|gap| gap > TIME_TOLERANCE_MS);
        Replay { is_time_contradicted: differs && self.outcome == Status::Won, ..self }
    }
}

/// The kinds of replay file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ReplayFormat {
    /// Minesweeper Arbiter's.
    Avf,
    /// ViennaSweeper's.
    Rmv,
    /// Metasweeper's.
    Evf,
    /// Minesweeper Clone's.
    Mvf,
    /// The text that many programs convert to.
    Rawvf,
}

impl fmt::Display for ReplayFormat {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&format!("{self:?}").to_ascii_uppercase())
    }
}
