//! Where a game's time went.

use crate::minesweeper::{Game, Status};

/// A pause lasts this many times the player's pace, and at least this long: less may be no more
/// than the hand crossing the board.
const PAUSE_PACES: u32 = 3;
const MIN_PAUSE_MS: u32 = 750;

/// The time before each move of a game.
pub(super) struct Pace {
    /// For each move, the milliseconds since the board last changed. `None` up to the first opening,
    /// and for a click that changed nothing, so that fidgeting does not hide a pause.
    pub thinks: Vec<Option<u32>>,
    /// The median of them.
    pub usual_ms: u32,
}

impl Pace {
    pub fn of(game: &Game) -> Pace {
        let (mut replay, mut changed_at) = (game.rewound(0), 0);
        let think = |&step| {
            let running = replay.status() == Status::Playing;
            if replay.apply(step).is_empty() {
                return None;
            }
            let since = std::mem::replace(&mut changed_at, replay.time_ms());
            running.then_some(changed_at - since)
        };
        let thinks: Vec<Option<u32>> = game.moves().iter().map(think).collect();
        let mut sorted: Vec<u32> = thinks.iter().flatten().copied().collect();
        sorted.sort_unstable();
        let usual_ms = sorted.get(sorted.len().saturating_sub(1) / 2).copied().unwrap_or(0);
        Pace { thinks, usual_ms }
    }

    /// The length of the pause before the move at `index`, if there was one.
    pub fn pause(&self, index: usize) -> Option<u32> {
        let least = self.usual_ms.saturating_mul(PAUSE_PACES).max(MIN_PAUSE_MS);
        self.thinks[index].filter(|&ms| ms >= least)
    }

    /// For each cell, the time before the moves that were made on it.
    pub fn heat(&self, game: &Game) -> Vec<u32> {
        let mut heat = vec![0; game.size().area()];
        for (step, think) in game.moves().iter().zip(&self.thinks) {
            heat[step.cell.index()] += think.unwrap_or(0);
        }
        heat
    }
}
