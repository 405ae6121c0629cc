//! The player's profile, kept in `localStorage`.

use leptos::ev;
use leptos::prelude::*;
use leptos_use::use_event_listener;
use ninesquare_player::profile::{Profile, Section};
use ninesquare_player::storage_error::DataError;

use crate::lasting::lasting;
use crate::storage::{LocalStore, Mirror, own_key};

#[derive(Clone, Copy)]
pub struct Storage {
    profile: StoredValue<Profile>,
    mirror: Mirror,
    /// What is wrong with it now.
    pub errors: RwSignal<Vec<DataError>>,
    /// One trigger for each section that has been asked about.
    triggers: StoredValue<Vec<(Section, ArcTrigger)>>,
}

pub fn use_storage() -> Storage {
    expect_context()
}

pub(super) fn provide() {
    let mirror = Mirror::start();
    let profile = StoredValue::new(Profile::new(LocalStore(mirror)));
    let storage =
        Storage { profile, mirror, errors: RwSignal::default(), triggers: StoredValue::default() };
    provide_context(storage);
    let _ = use_event_listener(window(), ev::storage, move |event| match event.key() {
        Some(key) => {
            own_key(&key).and_then(Section::of).into_iter().for_each(|it| storage.notify(it))
        }
        None => storage.notify_all(),
    });
}

impl Storage {
    /// Reads or changes the profile.
    pub fn with<T>(self, work: impl FnOnce(&mut Profile) -> T) -> T {
        let result = work(&mut self.profile.write_value());
        self.note_errors();
        result
    }

    fn note_errors(self) {
        let errors = self.profile.read_value().errors();
        if errors != *self.errors.read_untracked() {
            self.errors.set(errors);
        }
    }

    /// Runs the current effect or memo again when another tab, an import or an erase has changed a
    /// section, or [`Storage::notify`] says so.
    pub fn track(self, section: Section) {
        let mut triggers = self.triggers.write_value();
        if triggers.iter().all(|known| known.0 != section) {
            triggers.push((section, ArcTrigger::new()));
        }
        triggers.iter().filter(|it| it.0 == section).for_each(|it| lasting(it.1.clone()).track());
    }

    pub fn notify(self, section: Section) {
        self.triggers.get_value().iter().filter(|it| it.0 == section).for_each(|it| it.1.notify());
    }

    pub fn notify_all(self) {
        self.triggers.get_value().iter().for_each(|it| it.1.notify());
    }

    /// Erases the profile and the database, and tells whether that worked.
    pub async fn erase(self) -> bool {
        let erase = async {
            self.with(Profile::erase);
            ninesquare_database::erase().await
        };
        let is_erased = self.mirror.erase(erase).await;
        self.notify_all();
        is_erased
    }
}
