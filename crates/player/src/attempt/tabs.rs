//! Following a game that another tab plays.

use ninesquare_engine::minesweeper::Status;

use super::event::{Change, Effect, News};
use super::state::{Attempt, Phase};
use crate::clock::{Clock, Now};
use crate::save::Save;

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
        let is_same_game = theirs.id == self.save.id;
        let is_over = theirs.game.status().is_over();
        if is_same_game && !is_over && theirs.progress() < self.save.progress() {
            self.save.assists |= theirs.assists;
            return vec![Effect::Store(Change::Save)];
        }
        if is_same_game && !is_over {
            theirs.assists |= self.save.assists;
            theirs.elapsed_ms = theirs.elapsed_ms.max(self.clock.read(now.monotonic_ms));
        }
        let is_changed = !is_same_game || theirs.game != self.save.game;
        let is_watched = is_same_game && self.clock.is_running();
        let is_waiting = theirs.game.status() == Status::Playing && !is_watched;
        self.phase = if is_waiting { Phase::Paused } else { Phase::Live };
        self.clock = Clock::stopped_at(theirs.elapsed_ms);
        self.save = theirs;
        is_changed.then_some(Effect::Replaced).into_iter().collect()
    }
}
