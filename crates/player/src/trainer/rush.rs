//! Rush: as many puzzles as the player can solve before the time or their chances run out.

use ninesquare_engine::minesweeper::Diagram;
use ninesquare_engine::minesweeper::puzzle::{Order, Puzzle};

/// The difficulty of the first puzzle, and what each solved one adds.
const FIRST: u32 = 500;
const RISE: u32 = 45;

/// One run. Times are those of a monotonic clock, which does not stop for a hidden tab.
#[derive(Clone, Debug, PartialEq)]
pub struct Rush {
    began_ms: f64,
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

    /// A run that begins at `now_ms`.
    pub fn new(now_ms: f64) -> Rush {
        Rush { began_ms: now_ms, score: 0, mistakes: Vec::new() }
    }

    /// The puzzle to set after `score` solved ones.
    pub fn order(score: u32) -> Order {
        Order::Near((FIRST + RISE * score).try_into().unwrap_or(u16::MAX))
    }

    /// The time that is left.
    pub fn left_ms(&self, now_ms: f64) -> u32 {
        Rush::MILLIS.saturating_sub((now_ms - self.began_ms) as u32)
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
