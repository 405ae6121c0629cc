//! An Elo rating, which the mixed stream of puzzles follows.

use ninesquare_engine::minesweeper::puzzle::Order;
use serde::{Deserialize, Serialize};

/// By Elo's formula, a player solves three in four puzzles that are this far below their rating.
const THREE_IN_FOUR: u16 = 191;
/// The stream strays this far either way, so that its themes vary.
const SPREAD: u16 = 120;

/// A rating that rests on fewer puzzles is provisional.
const SETTLED_AFTER: u32 = 20;

/// The most that one puzzle moves the rating: more at first, so that a veteran leaves the easy
/// ones behind, and less with each puzzle down to a floor.
const FIRST_STAKE: f64 = 110.0;
const STAKE_HALVES_AFTER: f64 = 60.0;
const LEAST_STAKE: f64 = 32.0;

/// How hard a puzzle the player solves half the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// On the scale of [`Puzzle::difficulty`](ninesquare_engine::minesweeper::puzzle::Puzzle).
    pub points: u16,
    /// How many puzzles it rests on.
    pub puzzles: u32,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { points: 1000, puzzles: 0 }
    }
}

impl Rating {
    /// Whether it rests on too few puzzles to say much.
    pub fn is_provisional(self) -> bool {
        self.puzzles < SETTLED_AFTER
    }

    /// The puzzle to set next. Any random `seed` will do.
    pub fn order(self, seed: u64) -> Order {
        let stray = (seed % u64::from(2 * SPREAD + 1)) as u16;
        Order::Near(self.points.saturating_sub(THREE_IN_FOUR + SPREAD).saturating_add(stray))
    }

    /// The rating after one more puzzle.
    pub fn after(self, difficulty: u16, is_solved: bool) -> Rating {
        let points = f64::from(self.points);
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - points) / 400.0));
        let stake = FIRST_STAKE / (1.0 + f64::from(self.puzzles) / STAKE_HALVES_AFTER);
        let change = stake.max(LEAST_STAKE) * (f64::from(u8::from(is_solved)) - expected);
        Rating { points: (points + change + 0.5) as u16, puzzles: self.puzzles.saturating_add(1) }
    }
}
