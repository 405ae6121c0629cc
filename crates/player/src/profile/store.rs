//! Texts by key: what a profile needs of `localStorage`.

use std::collections::BTreeMap;

use crate::storage::error::StorageError;

/// A place for texts that other tabs may change at any time.
pub trait Store {
    /// The text at a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Writes a text, unless the browser refuses.
    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError>;
    /// Removes a text, if it is there.
    fn remove(&mut self, key: &str);
    /// Every key that begins with `prefix`, in no order.
    fn keys(&self, prefix: &str) -> Vec<String>;
    /// Whether nothing was ever written here, or all was erased. Values that came and went count.
    fn is_new(&self) -> bool {
        self.keys("").is_empty()
    }
}

impl Store for BTreeMap<String, String> {
    fn get(&self, key: &str) -> Option<String> {
        BTreeMap::get(self, key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        BTreeMap::remove(self, key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        BTreeMap::keys(self).filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}
