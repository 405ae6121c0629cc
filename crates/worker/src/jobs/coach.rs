//! The odds, hints, verdicts and grades. A game crosses as its replay's text.

use ninesquare_engine::minesweeper::formats::{GameError, decode_game};
use ninesquare_engine::minesweeper::{
    Assessment, CellId, ClickUse, Luck, Odds, Position, SolveError, Start, analyse, click_uses,
    hint, loss, solve, zini,
};
use ninesquare_player::timeline::{self, Moment};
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
        let loss = loss(&game)?;
        let explanations = in_each_language(|it| explain_verdict(&loss, game.size(), it));
        Some(Judgement { explanations, avoidable: loss.verdict.avoidable() })
    }
}

/// Where a game was won or lost.
#[derive(Serialize, Deserialize)]
pub struct Review {
    /// The game.
    pub replay: String,
    /// What its first click was promised.
    pub start: Start,
}

/// All that a review shows besides the game.
#[derive(Default, Serialize, Deserialize)]
pub struct Reviewed {
    /// Every move that opened something, in order.
    pub assessments: Vec<Assessment>,
    /// The key moments, the gravest first.
    pub moments: Vec<Moment>,
    /// For each pause, the place of the move that ended it, and what there was to see.
    pub sights: Vec<(usize, Explanations)>,
    /// The usual time between two moves.
    pub pace_ms: u32,
    /// For each cell, the time before the moves on it.
    pub heat_ms: Vec<u32>,
    /// What each move was good for.
    pub uses: Vec<ClickUse>,
    /// The clicks that the board needs of a player who knows it.
    pub zini: Option<u32>,
    /// How kind the guesses were.
    pub luck: Option<Luck>,
}

impl Job for Review {
    const NAME: &'static str = "review";
    const IS_LONG: bool = true;
    const SILENCE_MS: u32 = 30_000;
    type Output = Result<Reviewed, GameError>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        let game = decode_game(&self.replay)?;
        let analysis = analyse(&game, self.start);
        let sights = analysis.pauses.iter().map(|pause| {
            let explanations = in_each_language(|it| explain_hint(&pause.hint, game.size(), it));
            (pause.index as usize, explanations)
        });
        Ok(Reviewed {
            moments: timeline::moments(&game, &analysis),
            sights: sights.collect(),
            assessments: analysis.assessments,
            pace_ms: analysis.pace_ms,
            heat_ms: analysis.heat_ms,
            uses: click_uses(&game),
            zini: game.layout().map(zini),
            luck: Some(analysis.summary.luck),
        })
    }
}
