//! Following a game that another tab plays.

use ninesquare_engine::minesweeper::Status;

use super::event::{Change, Effect, News, Request};
use super::state::{Attempt, Phase};
use crate::game::assist::Assist;
use crate::game::clock::{Clock, Now};
use crate::game::save::Save;

impl Attempt {
    pub(super) fn follow(&mut self, news: News, now: Now) -> Vec<Effect> {
        match news {
            _ if self.game().status().is_over() => Vec::new(),
            News::Played(save) => self.catch_up(save, now),
            News::Gone => {
                self.start_next(false, now);
                vec![Effect::Replaced]
            }
        }
    }

    /// The copy that is further on stands, with the help of both.
    fn catch_up(&mut self, mut theirs: Save, now: Now) -> Vec<Effect> {
        if theirs.id != self.save.id {
            self.replace(theirs);
            return vec![Effect::Replaced];
        }
        let mut effects = Vec::new();
        if !theirs.game.status().is_over() {
            // Only the copy that has the first move knows whether that was early.
            if theirs.progress() < self.save.progress() {
                self.save.assists |= theirs.assists - Assist::Early;
                return vec![Effect::Store(Change::Save)];
            }
            let unheard = self.save.assists - theirs.assists - Assist::Early;
            if !unheard.is_empty() {
                theirs.assists |= unheard;
                effects.push(Effect::Store(Change::Save));
            }
            theirs.elapsed_ms = theirs.elapsed_ms.max(self.clock.read(now.monotonic_ms));
        }
        if theirs.game != self.save.game {
            effects.push(Effect::Replaced);
        }
        let is_waiting = theirs.game.status() == Status::Playing && !self.clock.is_running();
        self.phase = if is_waiting { Phase::Paused } else { Phase::Live };
        self.clock = Clock::stopped_at(theirs.elapsed_ms);
        self.save = theirs;
        self.shows_odds &= self.question_before(Request::Odds).is_none();
        effects
    }
}
