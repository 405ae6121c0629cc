//! `localStorage` as the store of a profile, and as a source of signals.

use leptos::prelude::*;
use ninesquare_player::profile::{Section, Store};
use ninesquare_player::storage::error::StorageError;
use strum::VariantArray;

use super::mirror::{self, Mirror};
use super::texts;
use crate::shared::Shared;

/// A read subscribes to the section that it reads, and a write wakes those who did. Each change is
/// also copied to the mirror.
#[derive(Clone, Copy)]
pub struct LocalStore {
    pub mirror: Mirror,
    sections: [Shared<()>; Section::VARIANTS.len()],
}

impl LocalStore {
    pub fn new(mirror: Mirror) -> LocalStore {
        LocalStore { mirror, sections: std::array::from_fn(|_| Shared::default()) }
    }

    /// Wakes the readers of a key, or with the empty one, all.
    pub fn note_change(&self, key: &str) {
        self.sections_of(key).for_each(|section| section.notify());
    }

    fn track(&self, key: &str) {
        self.sections_of(key).for_each(|section| section.track());
    }

    fn sections_of(&self, key: &str) -> impl Iterator<Item = Shared<()>> {
        let (own, is_all) = (Section::of(key), key.is_empty());
        let all = Section::VARIANTS.iter().zip(self.sections);
        all.filter(move |&(&section, _)| is_all || Some(section) == own).map(|(_, signal)| signal)
    }
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        self.track(key);
        texts::get(key)
    }

    /// A text that is refused is a change too: the profile holds it in memory.
    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.note_change(key);
        texts::set(key, text).inspect(|()| self.mirror.note_change(key))
    }

    fn remove(&mut self, key: &str) {
        self.note_change(key);
        if texts::get(key).is_some() {
            texts::remove(key);
            self.mirror.note_change(key);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.track(prefix);
        texts::keys()
            .into_iter()
            .filter(|key| key.starts_with(prefix) && key != mirror::KEY)
            .collect()
    }

    /// The mirror's number outlasts the last value.
    fn is_new(&self) -> bool {
        texts::keys().is_empty()
    }
}
