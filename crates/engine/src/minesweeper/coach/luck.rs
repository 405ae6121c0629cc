//! How kind the guesses were, in one game and over many.
//!
//! Expected wins are the wins, plus the games lost to a guess, less the sum of all risks taken.
//! With fair luck they differ from the wins by 0 on average, for any player, and a gap of two
//! standard deviations is called unusual. That does not say that a game lost to a guess would have
//! been won. No-guess boards and boards played before must be left out, since their layouts are not
//! all equally likely to the player.

use serde::{Deserialize, Serialize};

use super::quality::Assessment;
use crate::minesweeper::{Game, Status};

/// The guesses of one game, forced or needless. A blunder is no guess, and one whose risk was too
/// hard to count is left out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    /// How many there were.
    pub guesses: u32,
    /// The chance to get through them all, a fatal one included. It is not the chance to win: a
    /// lost game never met its later guesses.
    pub chance: f64,
    /// The sum of their risks.
    pub risked: f64,
    /// The sum of `risk × (1 − risk)`.
    pub variance: f64,
    /// Whether one of them lost the game.
    pub hit: bool,
    /// Whether the game was won.
    pub won: bool,
}

impl Luck {
    pub(super) fn of(game: &Game, assessments: &[Assessment]) -> Luck {
        let risk = |step: &Assessment| step.risk.filter(|&risk| risk > 0.0 && risk < 1.0);
        let risks = || assessments.iter().filter_map(risk);
        Luck {
            guesses: risks().count() as u32,
            chance: risks().map(|risk| 1.0 - risk).product(),
            risked: risks().sum(),
            variance: risks().map(|risk| risk * (1.0 - risk)).sum(),
            hit: game.status() == Status::Lost && assessments.last().and_then(risk).is_some(),
            won: game.status() == Status::Won,
        }
    }
}

/// The luck of many games: collect it from each one's [`Luck`].
///
/// A guess of risk `r` loses `r` games on average, whatever came before it. So the risks taken add
/// up to the games that guesses should have lost, however early each game stopped. Games that were
/// given up must be counted too, since they hold only guesses that got through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LuckTotal {
    /// How many games there were.
    pub games: u32,
    /// How many were won.
    pub wins: u32,
    /// How many a guess lost.
    pub hits: u32,
    /// How many a guess should have lost.
    pub expected_hits: f64,
    /// The variance of the difference between the two.
    pub variance: f64,
}

impl LuckTotal {
    /// The wins with average luck: those won, plus those that guesses lost beyond their due.
    pub fn expected_wins(&self) -> f64 {
        (f64::from(self.wins + self.hits) - self.expected_hits).clamp(0.0, f64::from(self.games))
    }

    /// Whether the luck, good or bad, is more than two standard deviations from average.
    pub fn is_unusual(&self) -> bool {
        (f64::from(self.hits) - self.expected_hits).abs() > 2.0 * self.variance.sqrt()
    }
}

impl FromIterator<Luck> for LuckTotal {
    fn from_iter<I: IntoIterator<Item = Luck>>(games: I) -> LuckTotal {
        games.into_iter().fold(LuckTotal::default(), |total, luck| LuckTotal {
            games: total.games + 1,
            wins: total.wins + u32::from(luck.won),
            hits: total.hits + u32::from(luck.hit),
            expected_hits: total.expected_hits + luck.risked,
            variance: total.variance + luck.variance,
        })
    }
}
