//! What one side has done in a series.

use std::cmp::Ordering;

use ninesquare_engine::minesweeper::formats::{decode_board, encode_board};
use ninesquare_engine::minesweeper::{CellId, Layout, Level, Run};
use serde::{Deserialize, Serialize};

use crate::storage::json::ReadError;

/// A board, and where both begin on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(String, CellId)", into = "(String, CellId)")]
pub struct Course {
    /// The mines.
    pub layout: Layout,
    /// A safe cell.
    pub start: CellId,
}

impl Course {
    /// The levels that are raced.
    pub const LEVELS: [Level; 3] = [Level::Beginner, Level::Intermediate, Level::Expert];

    /// The level of its size.
    pub fn level(&self) -> Option<Level> {
        Course::LEVELS.into_iter().find(|level| level.size() == self.layout.size())
    }
}

impl From<Course> for (String, CellId) {
    fn from(course: Course) -> (String, CellId) {
        (encode_board(&course.layout), course.start)
    }
}

impl TryFrom<(String, CellId)> for Course {
    type Error = ReadError;

    fn try_from((board, start): (String, CellId)) -> Result<Course, ReadError> {
        let layout = decode_board(&board).or(Err(ReadError::field("board")))?;
        let is_safe = start.index() < layout.size().area() && !layout.is_mine(start);
        is_safe.then_some(Course { layout, start }).ok_or(ReadError::field("start"))
    }
}

/// A board that one side has played first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// The board.
    pub course: Course,
    /// The game to beat.
    pub run: Run,
}

/// A challenge and its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Answer {
    /// Its place in the series, from 1.
    pub number: u32,
    pub challenge: Challenge,
    pub run: Run,
}

/// A finished race, as one side sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    /// The board.
    pub course: Course,
    /// That side's game.
    pub own: Run,
    /// The other's.
    pub friend: Run,
}

/// Results, for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    /// Races won.
    pub won: u32,
    /// Races drawn.
    pub drawn: u32,
    /// Races lost.
    pub lost: u32,
}

impl Score {
    /// All of them.
    pub fn races(self) -> u32 {
        self.won.saturating_add(self.drawn).saturating_add(self.lost)
    }
}

/// The most that a count in a link may be, so that no sum of them overflows.
const MAX_COUNT: u32 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Half {
    pub name: String,
    /// How many challenges it has set.
    pub set: u32,
    /// The last of them, until that is answered.
    pub challenge: Option<Challenge>,
    /// The results of the challenges that it has answered.
    pub score: Score,
    /// The last of those.
    pub answer: Option<Answer>,
}

impl Half {
    pub fn runs(&self) -> u32 {
        self.set + self.score.races()
    }

    pub fn add_answer(&mut self, answer: Answer) {
        *match answer.run.against(&answer.challenge.run) {
            Ordering::Greater => &mut self.score.won,
            Ordering::Equal => &mut self.score.drawn,
            Ordering::Less => &mut self.score.lost,
        } += 1;
        self.answer = Some(answer);
    }

    /// Takes whatever another copy of this half has that is newer.
    pub fn merge(&mut self, other: Half) {
        if other.set > self.set || (other.set == self.set && self.challenge.is_none()) {
            (self.set, self.challenge) = (other.set, other.challenge);
        }
        // One challenge may be answered on two devices. A second try must gain nothing.
        let is_newer =
            other.score.races().cmp(&self.score.races()).then(self.score.cmp(&other.score));
        if is_newer.is_gt() || (is_newer.is_eq() && self.answer.is_none()) {
            (self.score, self.answer) = (other.score, other.answer);
        }
    }

    pub fn is_sound(&self) -> bool {
        let fits = |it: &Challenge| it.run.fits(&it.course.layout);
        let answer_fits =
            |it: &Answer| fits(&it.challenge) && it.run.fits(&it.challenge.course.layout);
        self.set.max(self.score.races()) <= MAX_COUNT
            && self.challenge.as_ref().is_none_or(fits)
            && self.answer.as_ref().is_none_or(answer_fits)
    }
}
