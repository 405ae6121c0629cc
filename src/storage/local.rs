//! `localStorage` as the store of a profile.

use ninesquare_player::profile::Store;
use ninesquare_player::storage_error::StorageError;

use super::mirror::Mirror;
use super::texts;

/// Each change is also copied to the mirror.
pub struct LocalStore(pub Mirror);

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        texts::get(key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        texts::set(key, text).inspect(|()| self.0.note_change(key))
    }

    fn remove(&mut self, key: &str) {
        if texts::get(key).is_some() {
            texts::remove(key);
            self.0.note_change(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        texts::keys()
    }
}
