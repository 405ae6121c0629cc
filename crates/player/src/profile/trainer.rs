//! The stored progress and drills.

use super::values::{Profile, Section};
use crate::storage::json::Stored;
use crate::trainer::{Deck, Progress};

impl Profile {
    /// How far the player has come in the course and the puzzles.
    pub fn progress(&self) -> Progress {
        self.get(Section::Progress.key("")).unwrap_or_default()
    }

    /// Changes the progress as it is stored now, whatever other tabs have done.
    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.change(Section::Progress, change);
    }

    /// The player's drills.
    pub fn deck(&self) -> Deck {
        self.get(Section::Drills.key("")).unwrap_or_default()
    }

    /// Changes the drills as they are stored now.
    pub fn change_deck(&mut self, change: impl FnOnce(&mut Deck)) {
        self.change(Section::Drills, change);
    }

    /// Whether a game of Minesweeper has ever ended here, or been imported.
    pub fn has_history(&self) -> bool {
        !self.keys(Section::Order).is_empty()
    }

    pub(super) fn change<T: Stored + Default + Clone + PartialEq>(
        &mut self,
        section: Section,
        change: impl FnOnce(&mut T),
    ) {
        let old: T = self.get(section.key("")).unwrap_or_default();
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            self.put(section.key(""), &new);
        }
    }

    pub(crate) fn merge_trainer(&mut self, progress: Progress, deck: Deck) {
        self.change_progress(|own| own.merge(progress));
        self.change_deck(|own| own.merge(deck));
    }
}
