//! The stored games and score of Mine hunt, for each rival.

use super::values::{Profile, Section};
use crate::hunt::{Rival, Rivalry};

impl Profile {
    /// The games and the score against a rival.
    pub fn rivalry(&self, rival: Rival) -> Rivalry {
        self.get(Section::Hunt.key(rival)).unwrap_or_else(|| Rivalry::new(rival))
    }

    /// Changes them as they are stored now, so two tabs play one game and count it once.
    pub fn change_rivalry<T>(&mut self, rival: Rival, change: impl FnOnce(&mut Rivalry) -> T) -> T {
        let old = self.rivalry(rival);
        let mut new = old.clone();
        let result = change(&mut new);
        if new != old {
            self.put(Section::Hunt.key(rival), &new);
        }
        result
    }

    /// Those of each rival that has been played.
    pub(crate) fn rivalries(&self) -> Vec<Rivalry> {
        Rival::ALL.into_iter().filter_map(|rival| self.get(Section::Hunt.key(rival))).collect()
    }
}
