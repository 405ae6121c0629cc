//! The stored pencil marks.

use super::values::{Profile, Section};
use crate::game::id::GameId;
use crate::pencil::{Pencil, Pencils};

impl Profile {
    /// The pencil marks of a game.
    pub fn pencil(&self, game: GameId) -> Pencil {
        self.get::<Pencils>(Section::Pencil.key("")).unwrap_or_default().of(game)
    }

    /// Gives a game the marks that it had before Undo took back its loss. It swaps the id in the
    /// stored text, which keeps the code that reads marks out of the first download.
    pub(super) fn carry_pencil_over(&mut self, old: GameId, new: GameId) {
        let (key, old) = (Section::Pencil.key(""), old.to_string());
        if let Some(text) = self.text(&key).filter(|text| text.contains(&old)) {
            self.set_text(&key, &text.replace(&old, &new.to_string()));
        }
    }

    /// Replaces the pencil marks of a game.
    pub fn set_pencil(&mut self, game: GameId, pencil: Pencil) {
        self.change(Section::Pencil, |pencils: &mut Pencils| pencils.set(game, pencil));
    }
}
