//! A move under No luck. The page has it judged, so that only a game under that rule needs the code.

use ninesquare_engine::minesweeper::no_luck::{Ruling, judge};
use ninesquare_engine::minesweeper::{Action, CellId, Game, Status};
use rand::Rng;

use super::event::Effect;
use super::state::Attempt;
use crate::game::clock::Now;

/// A move that waits to be judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    action: Action,
    cell: CellId,
    seed: u64,
    /// How far the game had been played, and when.
    progress: usize,
    asked_at_ms: f64,
}

impl Trial {
    /// What the rule makes of it.
    pub fn judge(self, game: &Game) -> Ruling {
        judge(game, self.action, self.cell, self.seed)
    }
}

impl Attempt {
    pub(super) fn ask_for_ruling(&mut self, action: Action, cell: CellId, now: Now) -> Vec<Effect> {
        let (seed, progress) = (self.rng.next_u64(), self.save.progress());
        vec![Effect::Judge(Trial { action, cell, seed, progress, asked_at_ms: now.monotonic_ms })]
    }

    pub(super) fn follow_ruling(&mut self, trial: Trial, ruling: Ruling, now: Now) -> Vec<Effect> {
        // Another tab may have played on meanwhile.
        if !self.takes_moves() || trial.progress != self.save.progress() {
            return Vec::new();
        }
        self.clock = self.clock.less(now.monotonic_ms - trial.asked_at_ms);
        // The rule spares any first click, and promises nothing of the cell that an earlier try began on.
        if self.game().status() == Status::Ready {
            self.save.start = Some(trial.cell);
        }
        let unjudged = (ruling == Ruling::TooHard).then_some(Effect::Unjudged);
        if let Ruling::Moved(layout) = ruling {
            self.save.game.move_mines(layout);
        }
        let mut effects = self.apply(trial.action, trial.cell, now);
        effects.extend(unjudged);
        effects
    }
}
