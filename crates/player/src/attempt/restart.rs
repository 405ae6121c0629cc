//! Starting again, and taking back a game that was given up for that.

use ninesquare_engine::minesweeper::{Game, Status};

use super::event::{Announcement, Change, Effect};
use super::state::{Attempt, Phase};
use crate::game::assist::Assist;
use crate::game::clock::Now;
use crate::game::save::Save;

impl Attempt {
    /// Starts again: on a new board, or with `same` on this one. Only a dealt board can be new.
    pub(super) fn restart(&mut self, same: bool, now: Now) -> Vec<Effect> {
        let given_up = Change::GiveUp(self.save.clone());
        self.start_next(same, now);
        vec![
            Effect::Store(given_up),
            Effect::Store(Change::Save),
            Effect::Replaced,
            Effect::Announce(Announcement::NewGame),
        ]
    }

    pub(super) fn start_next(&mut self, same: bool, now: Now) {
        let (id, old) = (self.new_id(), &self.save);
        let next = match old.game.layout().filter(|_| same || !old.source.is_dealt()) {
            None => Save::new(id, old.source, Game::new(old.game.size()), None),
            Some(layout) => {
                let mut next = Save::new(id, old.source, Game::on(layout.clone()), old.start);
                next.challenge = old.challenge;
                // What is known of a board stays known.
                if old.game.status() == Status::Ready {
                    next.assists |= old.assists;
                } else {
                    next.assists |= Assist::Retry;
                }
                next
            }
        };
        self.replace(next);
        self.note_if_early(now);
    }

    pub(super) fn restore(&mut self, save: Save) -> Vec<Effect> {
        if self.game().status() != Status::Ready {
            return Vec::new();
        }
        let (unplayed, id) = (self.save.clone(), save.id);
        self.replace(save);
        self.phase = Phase::Live;
        vec![
            Effect::Store(Change::GiveUp(unplayed)),
            Effect::Store(Change::Save),
            Effect::Store(Change::Restore(id)),
            Effect::Replaced,
            Effect::Announce(Announcement::Restored),
        ]
    }
}
