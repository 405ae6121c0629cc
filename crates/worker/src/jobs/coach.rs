//! The odds, hints, verdicts and grades. A game crosses as its replay's text.

use ninesquare_engine::minesweeper::formats::decode_game;
use ninesquare_engine::minesweeper::{
    Assessment, CellId, ClickUse, Hint, Loss, Luck, Odds, Position, Rules, SolveError, Start,
    click_uses, solve, zini,
};
use ninesquare_player::review::timeline::{self, Moment};
use serde::{Deserialize, Serialize};

use crate::job::{Context, Job, Lane, Purpose};

/// The chance that opening each cell loses.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Position, pub Rules);

impl Job for Solve {
    const PURPOSE: Purpose = Purpose::Odds;
    type Output = Result<Odds, SolveError>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        solve(&self.0).map(|odds| self.1.risks(odds))
    }
}

/// The simplest way to a safe cell.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GiveHint {
    /// What the player sees.
    pub position: Position,
    /// Their flags.
    pub flags: Vec<CellId>,
    /// Of equal steps, the one nearest to this cell is given.
    pub near: Option<CellId>,
    /// What decides a guess.
    pub rules: Rules,
}

impl Job for GiveHint {
    const PURPOSE: Purpose = Purpose::Hint;
    type Output = Hint;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        self.rules.hint(&self.position, &self.flags, self.near)
    }
}

/// The verdict on a game, if it was lost.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    /// The game.
    pub replay: String,
    /// What decides a guess.
    pub rules: Rules,
}

impl Job for Judge {
    const PURPOSE: Purpose = Purpose::Verdict;
    type Output = Option<Loss>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        self.rules.loss(&decode_game(&self.replay).ok()?)
    }
}

/// Whether a loss in the history could have been avoided, if that can be told.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct JudgeStored {
    /// The game.
    pub replay: String,
    /// What decides a guess.
    pub rules: Rules,
}

impl Job for JudgeStored {
    const PURPOSE: Purpose = Purpose::Verdict;
    const LANE: Lane = Lane::Background;
    type Output = Option<bool>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        self.rules.verdict(&decode_game(&self.replay).ok()?)?.avoidable()
    }
}

/// How many forced guesses a game under No luck had.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountGuesses {
    /// The game.
    pub replay: String,
}

impl Job for CountGuesses {
    const PURPOSE: Purpose = Purpose::Verdict;
    const IS_LONG: bool = true;
    const SILENCE_MS: u32 = 30_000;
    type Output = Option<usize>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        Some(Rules::NoLuck.forced_guesses(&decode_game(&self.replay).ok()?, Start::Protected))
    }
}

/// Where a game was won or lost.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The game.
    pub replay: String,
    /// What decides a guess.
    pub rules: Rules,
    /// What its first click was promised.
    pub start: Start,
    /// Whether its numbers are those that its player saw. If not, no move is graded.
    pub can_be_judged: bool,
}

/// All that a review shows besides the game.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    /// Every move that opened something, in order.
    pub assessments: Vec<Assessment>,
    /// The key moments, the gravest first.
    pub moments: Vec<Moment>,
    /// For each pause, the place of the move that ended it, and what there was to see.
    pub sights: Vec<(usize, Hint)>,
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
    const PURPOSE: Purpose = Purpose::Review;
    const IS_LONG: bool = true;
    const SILENCE_MS: u32 = 30_000;
    type Output = Reviewed;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        let Ok(game) = decode_game(&self.replay) else { return Reviewed::default() };
        let analysis = self.rules.analyse(&game, self.start);
        let plain = Reviewed {
            pace_ms: analysis.pace_ms,
            heat_ms: analysis.heat_ms.clone(),
            uses: click_uses(&game),
            zini: game.layout().map(zini),
            ..Reviewed::default()
        };
        if !self.can_be_judged {
            return plain;
        }
        let sights = analysis.pauses.iter().map(|pause| (pause.index as usize, pause.hint.clone()));
        Reviewed {
            moments: timeline::moments(&game, &analysis),
            sights: sights.collect(),
            assessments: analysis.assessments,
            luck: Some(analysis.summary.luck),
            ..plain
        }
    }
}
