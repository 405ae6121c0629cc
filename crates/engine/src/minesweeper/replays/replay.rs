//! A game from another program, and what its file says besides.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::pointer::Pointer;
use crate::Date;
use crate::minesweeper::{Clicks, Game, Statistics, Status};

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
    /// Whether mines may have moved during play, so that a move that was a risk may look safe.
    pub mines_moved: bool,
}

impl Replay {
    /// The figures that the community gives this game.
    pub fn statistics(&self) -> Statistics {
        Statistics::counted(&self.game, self.time_ms, self.clicks)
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

/// When a game began, in milliseconds since 1970-01-01 00:00.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StartTime {
    /// In UTC.
    Utc(u64),
    /// On the player's own clock, whose time zone the file does not give.
    Local(u64),
}

impl StartTime {
    const DAY_MS: u64 = 86_400_000;

    /// The milliseconds, on whichever clock.
    pub fn millis(self) -> u64 {
        let (StartTime::Utc(millis) | StartTime::Local(millis)) = self;
        millis
    }

    /// Programs write 0 for a time that they don't know.
    pub(super) fn utc(millis: u64) -> Option<StartTime> {
        Date::from_number(u32::try_from(millis / StartTime::DAY_MS).ok()?)?;
        (millis > 0).then_some(StartTime::Utc(millis))
    }

    pub(super) fn local([year, month, day, hour, minute, second]: [u16; 6]) -> Option<StartTime> {
        let date = Date::new(year, month.try_into().ok()?, day.try_into().ok()?)?;
        let seconds = (u64::from(hour) * 60 + u64::from(minute)) * 60 + u64::from(second);
        let millis = u64::from(date.number()) * StartTime::DAY_MS + seconds * 1000;
        (hour < 24 && minute < 60 && second < 60).then_some(StartTime::Local(millis))
    }

    /// Reads `17.4.2018.19:45:57`, `2018-04-17T19:45:57`, or Unix time in seconds, milliseconds or
    /// microseconds.
    pub(super) fn parse(text: &str) -> Option<StartTime> {
        if let Ok(unix) = text.parse::<u64>() {
            return StartTime::utc(match text.len() {
                ..=11 => unix * 1000,
                12..=14 => unix,
                _ => unix / 1000,
            });
        }
        let parts = text.split(|mark: char| !mark.is_ascii_digit()).filter(|part| !part.is_empty());
        let parts: Vec<u16> = parts.take(6).map_while(|part| part.parse().ok()).collect();
        let mut parts: [u16; 6] = parts.try_into().ok()?;
        // With slashes the day may come first or second, so such a date is left unknown.
        if parts[0] <= 31 && !text.contains('/') {
            parts.swap(0, 2);
        }
        StartTime::local(parts)
    }
}
