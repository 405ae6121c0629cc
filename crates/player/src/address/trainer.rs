//! The parameters of the course and the puzzles.

use ninesquare_engine::minesweeper::puzzle::{Lesson, Pattern, Theme};
use ninesquare_engine::minesweeper::{CellId, Diagram, Focus};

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
    /// A stream of one named pattern.
    Pattern(Pattern),
    /// One puzzle; with a focus, a drill on that deduction.
    Position(Diagram, Option<Focus>),
    /// Against the clock.
    Rush,
    /// The drills that are due.
    Drills,
}

impl Params for PuzzleParams {
    fn read(query: Query) -> Result<PuzzleParams, LinkError> {
        if let Some(position) = query.get("position") {
            let diagram: Diagram = position.parse()?;
            let cell = |name| read_cell(query, name, &diagram);
            let (played, decided) = (cell("played")?, cell("about")?);
            let focus = decided.map(|decided| Focus { played: played.unwrap_or(decided), decided });
            return Ok(PuzzleParams::Position(diagram, focus));
        }
        let pattern = query.choice("pattern", Pattern::ALL, Pattern::key)?;
        let theme = query.choice("theme", Theme::ALL, Theme::key)?;
        Ok(match query.choice("mode", &["rush", "drills"], |mode| mode)? {
            Some("rush") => PuzzleParams::Rush,
            Some(_) => PuzzleParams::Drills,
            None => (pattern.map(PuzzleParams::Pattern).or(theme.map(PuzzleParams::Theme)))
                .unwrap_or(PuzzleParams::Mixed),
        })
    }

    fn write(&self, query: &mut QueryBuilder) {
        match self {
            PuzzleParams::Mixed => {}
            PuzzleParams::Theme(theme) => query.add("theme", Some(theme.key())),
            PuzzleParams::Pattern(pattern) => query.add("pattern", Some(pattern.key())),
            PuzzleParams::Position(diagram, focus) => {
                query.add("position", Some(diagram));
                query.add("about", focus.map(|focus| focus.decided.index()));
                query.add("played", focus.map(|focus| focus.played.index()));
            }
            PuzzleParams::Rush => query.add("mode", Some("rush")),
            PuzzleParams::Drills => query.add("mode", Some("drills")),
        }
    }
}

fn read_cell(
    query: Query,
    name: &'static str,
    diagram: &Diagram,
) -> Result<Option<CellId>, LinkError> {
    let size = diagram.size();
    let read = |text: String| text.parse().ok().and_then(|index| size.cell(index));
    let error = LinkError::CellOffBoard { name, max: size.area() - 1 };
    query.get(name).map(|text| read(text).ok_or(error)).transpose()
}
