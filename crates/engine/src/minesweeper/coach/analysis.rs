//! A whole game: in full for its review, and in brief for the player's records.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Hint};
use super::assess::Assessor;
use super::blame::blame;
use super::choose::STEPS;
use super::facts::Facts;
use super::hint::advise;
use super::luck::Luck;
use super::pace::Pace;
use super::quality::Assessment;
use super::reading::{Lapse, Reading};
use super::start::Start;
use super::study::study;
use super::tally::Budget;
use crate::minesweeper::{Game, Rules, solve};

/// The most pauses and lapses that one game gives.
const MAX_PAUSES: usize = 20;
const MAX_LAPSES: usize = 20;

/// All that a review shows of a game's guesses and time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Every move that opened something, in order.
    pub assessments: Vec<Assessment>,
    /// The player's pace: the median time between two changes of the board.
    pub pace_ms: u32,
    /// For each cell, the milliseconds spent before the moves on it.
    pub heat_ms: Vec<u32>,
    /// The costliest pauses, the longest first.
    pub pauses: Vec<Pause>,
    /// The same as [`summarise`] gives.
    pub summary: Summary,
}

/// A think that was long for this player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pause {
    /// The place in [`Game::moves`] of the move that ended it.
    pub index: u32,
    /// How long it was. What it cost is that, less the pace.
    pub ms: u32,
    /// What there was to see before that move: the deduction that the move is about, or else the
    /// best guess.
    pub hint: Hint,
}

/// What records and drills take from a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// How kind its guesses were.
    pub luck: Luck,
    /// The deductions that were found and missed.
    pub reading: Reading,
    /// The moments to make drills of: the gravest cause first, and then the longest think.
    pub lapses: Vec<Lapse>,
}

/// Analyses a game, finished or not.
///
/// ```
/// use ninesquare_engine::minesweeper::formats::decode_board;
/// use ninesquare_engine::minesweeper::{Action, CellId, Game, Move, Quality, Start, analyse};
///
/// let [start, mine] = [3, 1].map(CellId::new);
/// let moves = [start, mine].map(|cell| Move { action: Action::Open, cell, at_ms: 0 });
/// let game = Game::on(decode_board("4x2-Ag")?).replay(&moves)?;
/// let analysis = analyse(&game, Start::At(start));
/// assert_eq!(analysis.assessments[1].quality, Quality::Toss);
/// assert_eq!(analysis.summary.luck.chance, 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyse(game: &Game, start: Start) -> Analysis {
    Rules::Standard.analyse(game, start)
}

/// The summary alone, which is quick enough for a thousand games in a row.
pub fn summarise(game: &Game, start: Start) -> Summary {
    Rules::Standard.summarise(game, start)
}

impl Rules {
    /// As [`analyse`], for a game under these rules.
    pub fn analyse(self, game: &Game, start: Start) -> Analysis {
        let (assessments, pace) =
            (Assessor::thorough().under(self).assess_all(game, start), Pace::of(game));
        let mut pauses: Vec<(usize, u32)> =
            (0..game.moves().len()).filter_map(|index| Some((index, pace.pause(index)?))).collect();
        pauses.sort_by_key(|&(_, ms)| Reverse(ms));
        let told =
            |(index, ms)| Some(Pause { index: index as u32, ms, hint: to_see(self, game, index)? });
        Analysis {
            pace_ms: pace.usual_ms,
            heat_ms: pace.heat(game),
            pauses: pauses.into_iter().take(MAX_PAUSES).filter_map(told).collect(),
            summary: Summary::of(game, &assessments, &pace),
            assessments,
        }
    }

    /// As [`summarise`], for a game under these rules.
    pub fn summarise(self, game: &Game, start: Start) -> Summary {
        Summary::of(game, &Assessor::hasty().under(self).assess_all(game, start), &Pace::of(game))
    }

    /// How many of a game's moves were forced guesses.
    pub fn forced_guesses(self, game: &Game, start: Start) -> usize {
        let assessments = Assessor::hasty().under(self).assess_all(game, start);
        assessments.iter().filter(|it| it.quality.is_forced()).count()
    }
}

impl Summary {
    fn of(game: &Game, assessments: &[Assessment], pace: &Pace) -> Summary {
        let (reading, mut lapses) = study(game, assessments, pace);
        lapses.sort_by_key(|lapse| (lapse.cause, Reverse(pace.thinks[lapse.index as usize])));
        lapses.truncate(MAX_LAPSES);
        Summary { luck: Luck::of(game, assessments), reading, lapses }
    }
}

/// What there was to see before the move at `index`.
fn to_see(rules: Rules, game: &Game, index: usize) -> Option<Hint> {
    let (before, step) = (game.rewound(index), game.moves()[index]);
    let position = before.position()?;
    let facts = Facts::new(solve(&position))?;
    let advice = match blame(&before, step, (&position, &facts), &mut Budget(STEPS)) {
        Some(blame) => Advice::Sure(Box::new(blame.proof)),
        None => advise(facts.settled_board(&position, Some(step.cell)), &facts),
    };
    Some(rules.hint_of(advice, &facts))
}
