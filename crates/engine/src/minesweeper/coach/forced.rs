//! Whether a guess was forced, and if so, whether it was a good one.
//!
//! A guess is forced when no cell is safe, and also when it is a toss or lies in a pocket. A toss
//! is never poor. Any other is compared with the other undecided cells, or with those of its
//! pocket. It is good if its chance to survive is at least 95% of the safest cell's; or the hint
//! would make it, or take as high a risk; or, in an end game, best play from it wins at least 95%
//! as often as from the best cell. A chord that stakes on several cells has only the first way to
//! be good.

use super::advice::Merit;
use super::board::Board;
use super::guess::{END_GAME_STEPS, ROUNDING};
use super::oracle::Oracle;
use super::pocket::{Pocket, pocket, undecided};
use super::quality::{Choice, Quality};
use super::tally::Budget;
use super::toss::{is_hidden, is_toss};
use super::{endgame, guess};
use crate::minesweeper::{CellId, Odds};

/// A good guess keeps this share of the best one's chance.
const GOOD_SHARE: f64 = 0.95;

/// The solver's steps for finding tosses and pockets: for a game, and what each guess adds.
const GAME_STEPS: u64 = 100_000_000;
const GUESS_STEPS: u64 = 1_000_000;

/// A move that might hit a mine, and might not.
pub(super) struct Gamble<'a> {
    /// Every certain mine is known, and every safe cell ruled out.
    pub board: Board<'a>,
    pub odds: &'a Odds,
    pub targets: &'a [CellId],
    pub risk: f64,
}

impl Gamble<'_> {
    /// The one cell that it stakes all on. A chord has one if its other cells are safe whenever
    /// that one is.
    fn cell(&self) -> Option<CellId> {
        let carries_all = |risk: f64| risk > 0.0 && risk >= self.risk - ROUNDING;
        self.targets.iter().copied().find(|&cell| self.odds.risk(cell).is_some_and(carries_all))
    }

    /// Of equals, the nearest to the last move.
    fn safest(&self, cells: &[CellId]) -> Option<Choice> {
        let choices = cells.iter().filter_map(|&cell| Some((cell, self.odds.risk(cell)?)));
        let rank =
            |&(cell, risk): &(CellId, f64)| ((risk / ROUNDING) as u64, self.board.distance(cell));
        choices.min_by_key(rank).map(|(cell, risk)| Choice { cell, risk })
    }
}

/// Holds the budgets for the guesses of one game.
pub(super) struct Referee {
    oracle: Oracle,
    searches: usize,
}

impl Referee {
    pub fn new(searches: usize) -> Referee {
        Referee { oracle: Oracle::new(GAME_STEPS), searches }
    }

    /// The quality of a guess and, if it was forced, the safest that could have taken its place.
    pub fn weigh(&mut self, gamble: &Gamble) -> (Quality, Option<Choice>) {
        let Gamble { board, odds, risk, .. } = gamble;
        self.oracle.grant(GUESS_STEPS);
        let pocket = match gamble.cell() {
            Some(cell) if is_toss(board, odds, cell, &mut self.oracle) => {
                return (Quality::Toss, gamble.safest(&[cell]));
            }
            Some(cell) => pocket(board, odds, cell, &mut self.oracle),
            None => odds.safe().next().is_none().then(|| {
                let cells = undecided(board, odds);
                Pocket { steady: cells.clone(), cells }
            }),
        };
        let Some(pocket) = pocket else {
            return match gamble.cell() {
                Some(cell) if is_hidden(board, odds, cell, &mut self.oracle) => {
                    (Quality::ForcedGuess, gamble.safest(&[cell]))
                }
                _ => (Quality::NeedlessGuess, None),
            };
        };
        let safest = gamble.safest(&pocket.steady);
        let nearly_safest = |best: Choice| 1.0 - risk >= GOOD_SHARE * (1.0 - best.risk) - ROUNDING;
        let quality = match gamble.cell() {
            _ if safest.is_some_and(nearly_safest) => Quality::GoodGuess,
            None => Quality::PoorGuess,
            Some(_) if self.searches == 0 => Quality::ForcedGuess,
            Some(cell) => {
                self.searches -= 1;
                if repays(gamble, cell, &pocket.cells) {
                    Quality::GoodGuess
                } else {
                    Quality::PoorGuess
                }
            }
        };
        (quality, safest)
    }
}

/// Whether what `cell` may reveal is worth its higher risk, by the hint or by best play.
fn repays(Gamble { board, odds, risk, .. }: &Gamble, cell: CellId, pocket: &[CellId]) -> bool {
    // The hint picks among equals by their distance, so the cell stands for all of its risk.
    let hinted = guess::best(board, odds).is_some_and(|hint| {
        let no_safer = hint.risk.is_some_and(|hinted| hinted >= risk - ROUNDING);
        hint.cell == cell
            || (no_safer && matches!(hint.merit, Merit::Reveals { .. } | Merit::Forestalls { .. }))
    });
    // A pocket holds the same number of mines in every layout, so its risks add up to that.
    let mines = pocket.iter().filter_map(|&cell| odds.risk(cell)).sum::<f64>().round() as usize;
    let borders = |safe: &CellId| board.size().neighbours(*safe).any(|near| pocket.contains(&near));
    let safe = Vec::from_iter(odds.safe().filter(borders));
    hinted
        || endgame::share_of_best(board, (pocket, mines), &safe, cell, &mut Budget(END_GAME_STEPS))
            .is_some_and(|share| share >= GOOD_SHARE - ROUNDING)
}
