//! Rush: as many puzzles as the player can solve before the time or their chances run out.

use ninesquare_engine::minesweeper::Diagram;
use ninesquare_engine::minesweeper::puzzle::{Order, Puzzle};
use serde::{Deserialize, Serialize};

/// The difficulty of the first puzzle, and what each solved one adds.
const FIRST: u32 = 500;
const RISE: u32 = 45;

/// One run. Times are those of a clock that stops neither for a hidden tab nor for a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rush {
    /// `None` until its first puzzle shows.
    began_ms: Option<f64>,
    /// The player's best score before it.
    pub old_best: u32,
    /// Whether its result is on show.
    pub has_ended: bool,
    /// The puzzles solved.
    pub score: u32,
    /// The puzzles failed, to look at afterwards.
    pub mistakes: Vec<Diagram>,
}

impl Rush {
    /// How long a run lasts.
    pub const MILLIS: u32 = 180_000;
    /// The mistake that ends it.
    pub const MISTAKES: usize = 3;

    /// A run whose clock waits for its first puzzle.
    pub fn new(old_best: u32) -> Rush {
        Rush { old_best, ..Rush::default() }
    }

    /// Starts the clock, unless it is running.
    pub fn begin(&mut self, now_ms: f64) {
        self.began_ms.get_or_insert(now_ms);
    }

    /// The puzzle to set after `score` solved ones.
    pub fn order(score: u32) -> Order {
        Order::Near((FIRST + RISE * score).try_into().unwrap_or(u16::MAX))
    }

    /// The time that is left.
    pub fn left_ms(&self, now_ms: f64) -> u32 {
        Rush::MILLIS.saturating_sub((now_ms - self.began_ms.unwrap_or(now_ms)) as u32)
    }

    /// Whether the time or the chances have run out.
    pub fn is_over(&self, now_ms: f64) -> bool {
        self.left_ms(now_ms) == 0 || self.mistakes.len() >= Rush::MISTAKES
    }

    /// Counts an answer, unless it comes after the end.
    pub fn count(&mut self, puzzle: &Puzzle, is_solved: bool, now_ms: f64) {
        match is_solved {
            _ if self.is_over(now_ms) => {}
            true => self.score += 1,
            false => self.mistakes.push(puzzle.diagram().clone()),
        }
    }
}
