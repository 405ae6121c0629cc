//! Taking back a change to the profile, whatever it was.

use super::values::Profile;

/// What one change did: each key, with its text before and after.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Undo(Vec<(String, Option<String>, Option<String>)>);

impl Profile {
    /// Makes a change, and returns the way to take it back.
    pub fn undoable(&mut self, change: impl FnOnce(&mut Profile)) -> Undo {
        let before = self.texts();
        change(self);
        let mut changes = Vec::new();
        for (key, text) in self.texts() {
            if before.iter().all(|(old_key, _)| *old_key != key) {
                changes.push((key, None, Some(text)));
            }
        }
        for (key, old) in before {
            let new = self.text(&key);
            if new.as_ref() != Some(&old) {
                changes.push((key, Some(old), new));
            }
        }
        Undo(changes)
    }

    /// Whether all that the change touched is still as it left it.
    pub fn can_undo(&self, undo: &Undo) -> bool {
        !undo.0.is_empty() && undo.0.iter().all(|(key, _, new)| self.text(key) == *new)
    }

    /// Takes a change back, unless something has been built on it since.
    pub fn undo(&mut self, undo: &Undo) {
        if self.can_undo(undo) {
            for (key, old, _) in &undo.0 {
                match old {
                    Some(text) => self.set_text(key, text),
                    None => self.remove(key),
                }
            }
        }
    }
}
