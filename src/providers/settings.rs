//! The settings, and the language that follows from them.

use leptos::prelude::*;
use ninesquare_player::language::Language;
use ninesquare_player::profile::{Profile, Section};
use ninesquare_player::settings::Settings;

use super::navigator::{Navigator, use_navigator};
use super::storage::{Storage, use_storage};
use crate::lasting::lasting_memo;
use crate::text::I18n;

#[derive(Clone, Copy)]
pub struct SettingsContext {
    settings: Memo<Settings>,
    storage: Storage,
    navigator: Navigator,
}

pub fn use_settings() -> SettingsContext {
    expect_context()
}

pub(super) fn provide() {
    let (storage, navigator) = (use_storage(), use_navigator());
    let settings = Memo::new(move |_| {
        storage.track(Section::Settings);
        storage.with(Profile::settings)
    });
    provide_context(SettingsContext { settings, storage, navigator });

    let tags = window().navigator().languages();
    let browsers = tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?));
    provide_context(I18n(Memo::new(move |_| {
        navigator.link_language.get().or(settings.get().language).or(browsers).unwrap_or_default()
    })));
}

impl SettingsContext {
    pub fn get(self) -> Settings {
        lasting_memo(self.settings).get()
    }

    pub fn get_untracked(self) -> Settings {
        self.settings.get_untracked()
    }

    pub fn update(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.get_untracked();
        change(&mut settings);
        self.storage.with(|profile| profile.choose_settings(&settings));
        self.storage.notify(Section::Settings);
    }

    pub fn choose_language(self, language: Language) {
        self.update(|settings| settings.language = Some(language));
        self.navigator.drop_link_language();
    }
}
