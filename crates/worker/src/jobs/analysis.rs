//! The analysis board's jobs.

use ninesquare_engine::minesweeper::formats::{
    Blank, FileError, MAX_BOARD_BYTES, PasteError, Pasted, as_text, read_position,
};
use ninesquare_engine::minesweeper::{Diagram, Odds, SolveError, conflict, hint, solve};
use serde::{Deserialize, Serialize};

use crate::explanation::{Explanations, explain_conflict, explain_hint, in_each_language};
use crate::job::{Context, Job};

/// All that there is to say of a position.
#[derive(Serialize, Deserialize)]
pub struct Examine(pub Diagram);

/// What was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// Whether any layout fits.
    pub is_possible: bool,
    /// `None` also if the position is too hard to count.
    pub odds: Option<Odds>,
    /// The hint, or why no layout fits.
    pub explanations: Explanations,
}

impl Job for Examine {
    const NAME: &'static str = "examine";
    type Output = Findings;

    async fn run(self, _: &mut Context<'_>) -> Findings {
        let (position, size) = (self.0.position(), self.0.size());
        let odds = solve(position);
        let conflict = (odds == Err(SolveError::Impossible)).then(|| conflict(position)).flatten();
        let explanations = match &conflict {
            Some(conflict) => in_each_language(|it| explain_conflict(conflict, position, it)),
            None => {
                let hint = hint(position, self.0.flags(), None);
                in_each_language(|language| explain_hint(&hint, size, language))
            }
        };
        Findings { is_possible: conflict.is_none(), odds: odds.ok(), explanations }
    }
}

/// The position in a pasted text or a file.
#[derive(Serialize, Deserialize)]
pub struct ReadPosition {
    /// The text, in any encoding that a board may have.
    pub bytes: Vec<u8>,
    /// The player's answer, if the last reading had to ask.
    pub blank: Option<Blank>,
}

impl Job for ReadPosition {
    const NAME: &'static str = "read-position";
    type Output = Result<Pasted, PasteError>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        if self.bytes.len() > MAX_BOARD_BYTES {
            return Err(FileError::TooLarge.into());
        }
        read_position(&as_text(&self.bytes)?, self.blank)
    }
}
