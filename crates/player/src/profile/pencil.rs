//! The stored pencil marks.

use super::values::{Profile, Section};
use crate::game::id::GameId;
use crate::pencil::{Pencil, Pencils};

impl Profile {
    /// The pencil marks of a game.
    pub fn pencil(&self, game: GameId) -> Pencil {
        self.get::<Pencils>(Section::Pencil.key("")).unwrap_or_default().of(game)
    }

    /// Gives a game the marks that it had before Undo took back its loss.
    pub(super) fn carry_pencil_over(&mut self, old: GameId, new: GameId) {
        let marks = self.pencil(old);
        if !marks.0.is_empty() {
            self.set_pencil(old, Pencil::default());
            self.set_pencil(new, marks);
        }
    }

    /// Replaces the pencil marks of a game.
    pub fn set_pencil(&mut self, game: GameId, pencil: Pencil) {
        self.change(Section::Pencil, |pencils: &mut Pencils| pencils.set(game, pencil));
    }
}
