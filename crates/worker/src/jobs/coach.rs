//! The odds, hints, verdicts and grades. A game crosses as its replay's text.

use ninesquare_engine::minesweeper::formats::{GameError, decode_game};
use ninesquare_engine::minesweeper::{
    CellId, Graded, Odds, Position, SolveError, hint, review, solve, verdict,
};
use serde::{Deserialize, Serialize};

use crate::explanation::{Explanations, explain_hint, explain_verdict, in_each_language};
use crate::job::{Context, Job};

/// The chance of a mine in each cell.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub Position);

impl Job for Solve {
    const NAME: &'static str = "solve";
    type Output = Result<Odds, SolveError>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        solve(&self.0)
    }
}

/// The simplest next step.
#[derive(Serialize, Deserialize)]
pub struct GiveHint {
    /// What the player sees.
    pub position: Position,
    /// Their flags.
    pub flags: Vec<CellId>,
    /// Of equal steps, the one nearest to this cell is given.
    pub near: Option<CellId>,
}

impl Job for GiveHint {
    const NAME: &'static str = "hint";
    type Output = Explanations;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        let hint = hint(&self.position, &self.flags, self.near);
        in_each_language(|language| explain_hint(&hint, self.position.size(), language))
    }
}

/// The verdict on a game, if it was lost.
#[derive(Serialize, Deserialize)]
pub struct Judge {
    /// The game.
    pub replay: String,
}

/// A verdict.
#[derive(Serialize, Deserialize)]
pub struct Judgement {
    /// In words.
    pub explanations: Explanations,
    /// Whether the loss could have been avoided, if that is known.
    pub avoidable: Option<bool>,
}

impl Job for Judge {
    const NAME: &'static str = "judge";
    type Output = Option<Judgement>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        let game = decode_game(&self.replay).ok()?;
        let verdict = verdict(&game)?;
        let explanations = in_each_language(|it| explain_verdict(&verdict, game.size(), it));
        Some(Judgement { explanations, avoidable: verdict.avoidable() })
    }
}

/// A grade for each move.
#[derive(Serialize, Deserialize)]
pub struct Review {
    /// The game.
    pub replay: String,
    /// Whether its first click was promised to be safe.
    pub safe_start: bool,
}

impl Job for Review {
    const NAME: &'static str = "review";
    const IS_LONG: bool = true;
    type Output = Result<Vec<Graded>, GameError>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        Ok(review(&decode_game(&self.replay)?, self.safe_start))
    }
}
