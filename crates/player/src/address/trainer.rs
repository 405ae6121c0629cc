//! The parameters of the course and the puzzles.

use ninesquare_engine::minesweeper::Diagram;
use ninesquare_engine::minesweeper::puzzle::{Lesson, Theme};

use super::params::Params;
use super::query::{LinkError, Query, QueryBuilder};

/// Of `/minesweeper/learn`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LearnParams {
    /// `None` for the list of lessons.
    pub lesson: Option<Lesson>,
}

impl Params for LearnParams {
    fn read(query: Query) -> Result<LearnParams, LinkError> {
        Ok(LearnParams { lesson: query.choice("lesson", Lesson::ALL, Lesson::key)? })
    }

    fn write(&self, query: &mut QueryBuilder) {
        query.add("lesson", self.lesson.map(Lesson::key));
    }
}

/// Of `/minesweeper/puzzles`.
#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleParams {
    /// The rated stream.
    Mixed,
    /// A stream under one theme.
    Theme(Theme),
    /// One puzzle.
    Position(Diagram),
    /// Against the clock.
    Rush,
    /// The drills that are due.
    Drills,
}

impl Params for PuzzleParams {
    fn read(query: Query) -> Result<PuzzleParams, LinkError> {
        if let Some(position) = query.get("position") {
            return Ok(PuzzleParams::Position(position.parse()?));
        }
        let theme = query.choice("theme", Theme::ALL, Theme::key)?;
        Ok(match query.choice("mode", &["rush", "drills"], |mode| mode)? {
            Some("rush") => PuzzleParams::Rush,
            Some(_) => PuzzleParams::Drills,
            None => theme.map_or(PuzzleParams::Mixed, PuzzleParams::Theme),
        })
    }

    fn write(&self, query: &mut QueryBuilder) {
        match self {
            PuzzleParams::Mixed => {}
            PuzzleParams::Theme(theme) => query.add("theme", Some(theme.key())),
            PuzzleParams::Position(diagram) => query.add("position", Some(diagram)),
            PuzzleParams::Rush => query.add("mode", Some("rush")),
            PuzzleParams::Drills => query.add("mode", Some("drills")),
        }
    }
}
