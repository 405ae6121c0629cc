//! The analysis board's jobs.

use ninesquare_engine::minesweeper::formats::{
    Blank, FileError, MAX_BOARD_BYTES, PasteError, Pasted, as_text, read_position,
};
use ninesquare_engine::minesweeper::{
    Conflict, Diagram, Hint, Odds, SolveError, conflict, hint, solve,
};
use serde::{Deserialize, Serialize};

use crate::job::{Context, Job, Purpose};

/// All that there is to say of a position.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Examine(pub Diagram);

/// What was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// What was examined.
    pub diagram: Diagram,
    /// `None` if no layout fits, or the position is too hard to count.
    pub odds: Option<Odds>,
    /// The hint, or why no layout fits.
    pub advice: Result<Hint, Conflict>,
}

impl Job for Examine {
    const PURPOSE: Purpose = Purpose::Analysis;
    type Output = Findings;

    async fn run(self, _: &mut Context<'_>) -> Findings {
        let (position, odds) = (self.0.position(), solve(self.0.position()));
        let conflict = (odds == Err(SolveError::Impossible)).then(|| conflict(position)).flatten();
        let advice = conflict.map_or_else(|| Ok(hint(position, self.0.flags(), None)), Err);
        Findings { diagram: self.0, odds: odds.ok(), advice }
    }
}

/// The position in a pasted text or a file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadPosition {
    /// The text, in any encoding that a board may have.
    pub bytes: Vec<u8>,
    /// The player's answer, if the last reading had to ask.
    pub blank: Option<Blank>,
}

impl Job for ReadPosition {
    const PURPOSE: Purpose = Purpose::Opening;
    type Output = Result<Pasted, PasteError>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        if self.bytes.len() > MAX_BOARD_BYTES {
            return Err(FileError::TooLarge.into());
        }
        read_position(&as_text(&self.bytes)?, self.blank)
    }
}
