//! The player's profile as a signal that writes through to `localStorage`, and follows other tabs.

use leptos::ev;
use leptos::prelude::*;
use ninesquare_player::profile::Profile;
use ninesquare_player::storage::error::DataError;

use crate::hooks::listener::use_listener;
use crate::shared::Shared;
use crate::storage::{LocalStore, Mirror, own_key};

#[derive(Clone, Copy)]
pub struct ProfileSignal {
    profile: StoredValue<Profile, LocalStorage>,
    mirror: Mirror,
    /// What is wrong with it now.
    pub errors: Shared<Vec<DataError>>,
}

pub fn use_profile() -> ProfileSignal {
    expect_context()
}

pub(super) fn provide() {
    let store = LocalStore::new(Mirror::start());
    let profile = StoredValue::new_local(Profile::new(store));
    provide_context(ProfileSignal { profile, mirror: store.mirror, errors: Shared::default() });
    // An event with no key means that all was cleared.
    use_listener(window(), ev::storage, move |event| {
        if let Some(key) = event.key().as_deref().map_or(Some(""), own_key) {
            store.note_change(key);
        }
    });
}

impl ProfileSignal {
    /// Reads it. The effect or memo that does so runs again when one of the values that were read
    /// changes, in this tab or another, and not for any other value.
    pub fn with<T>(self, read: impl FnOnce(&Profile) -> T) -> T {
        let result = read(&self.profile.read_value());
        self.note_errors();
        result
    }

    /// Changes it as it is stored now, whatever other tabs have done.
    pub fn update<T>(self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let result = untrack(|| change(&mut self.profile.write_value()));
        self.note_errors();
        result
    }

    fn note_errors(self) {
        let errors = self.profile.read_value().errors();
        if errors != *self.errors.read_untracked() {
            self.errors.set(errors);
        }
    }

    /// Erases the profile and the database, and tells whether that worked.
    pub(super) async fn erase(self) -> bool {
        self.mirror.erase(|| self.update(Profile::erase)).await
    }
}
