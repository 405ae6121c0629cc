//! The settings, and the language that follows from them.

use leptos::prelude::*;
use ninesquare_player::profile::Profile;
use ninesquare_player::settings::Settings;
use ninesquare_player::settings::language::Language;

use super::navigator::{Navigator, use_navigator};
use super::profile::{ProfileSignal, use_profile};
use crate::failure::Failure;
use crate::hooks::answer::{Work, use_answer};
use crate::shared::shared_memo;
use crate::text::{I18n, Locale};

#[derive(Clone, Copy)]
pub struct SettingsContext {
    settings: Signal<Settings>,
    /// Fetching the words of the language that is wanted.
    pub language_change: Work,
    profile: ProfileSignal,
    navigator: Navigator,
}

pub fn use_settings() -> SettingsContext {
    expect_context()
}

/// The app speaks `first` until the words of another language have arrived.
pub(super) fn provide(first: Locale) {
    let (profile, navigator) = (use_profile(), use_navigator());
    let settings = shared_memo(move || profile.with(Profile::settings));
    let tags = window().navigator().languages();
    let browsers = tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?));
    let wanted = move || navigator.link_language.get().or(settings.get().language).or(browsers);
    let words = use_answer(
        move || Some(wanted().unwrap_or_default()),
        async |language, _| Locale::load(language).await.or(Err(Failure::Language)),
    );
    provide_context(SettingsContext { settings, language_change: words.work, profile, navigator });
    provide_context(I18n(shared_memo(move || words.last().map_or(first, |it| *it))));
}

impl SettingsContext {
    pub fn get(self) -> Settings {
        self.settings.get()
    }

    pub fn get_untracked(self) -> Settings {
        self.settings.get_untracked()
    }

    pub fn update(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.get_untracked();
        change(&mut settings);
        self.profile.update(|profile| profile.choose_settings(&settings));
    }

    pub fn choose_language(self, language: Language) {
        self.update(|settings| settings.language = Some(language));
        self.navigator.drop_link_language();
    }
}
