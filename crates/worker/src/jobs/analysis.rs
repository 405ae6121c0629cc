//! The analysis board's jobs.

use ninesquare_engine::minesweeper::formats::{
    FileError, MAX_BOARD_BYTES, PasteError, Pasted, as_text, read_position,
};
use ninesquare_engine::minesweeper::{
    CellAnswer, CellId, Consequences, Density, Examination, Rules, Sketch, examine, follow,
};
use serde::{Deserialize, Serialize};

use crate::job::{Context, Job, Purpose};

/// All that there is to say of a position.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Examine {
    /// The position.
    pub sketch: Sketch,
    /// What its estimates assume, if it needs any.
    pub density: Density,
}

/// What was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// What was examined.
    pub sketch: Sketch,
    /// Its risks and its hint.
    pub examination: Examination,
}

impl Job for Examine {
    const PURPOSE: Purpose = Purpose::Analysis;
    type Output = Findings;

    async fn run(self, _: &mut Context<'_>) -> Findings {
        Findings { examination: examine(&self.sketch, self.density), sketch: self.sketch }
    }
}

/// Why a cell is safe, a mine, or either.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Inquire {
    /// The position.
    pub sketch: Sketch,
    /// What an estimate assumes, if it needs one.
    pub density: Density,
    /// The cell that is asked about.
    pub cell: CellId,
    /// What decides a guess.
    pub rules: Rules,
}

impl Job for Inquire {
    const PURPOSE: Purpose = Purpose::Hint;
    type Output = Option<CellAnswer>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        self.rules.inquire(&self.sketch, self.density, self.cell)
    }
}

/// What follows from pencil marks.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Follow {
    /// The position.
    pub sketch: Sketch,
    /// Each marked cell, and whether it is supposed to be a mine.
    pub supposed: Vec<(CellId, bool)>,
}

impl Job for Follow {
    const PURPOSE: Purpose = Purpose::Analysis;
    type Output = Option<Consequences>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        follow(&self.sketch, &self.supposed)
    }
}

/// The ways to read a pasted text or a file, in any encoding that a board may have.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadPosition(pub Vec<u8>);

impl Job for ReadPosition {
    const PURPOSE: Purpose = Purpose::Opening;
    type Output = Result<Vec<Pasted>, PasteError>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        if self.0.len() > MAX_BOARD_BYTES {
            return Err(FileError::TooLarge.into());
        }
        read_position(&as_text(&self.0)?)
    }
}
