//! The menu's tile for the daily board.

use leptos::prelude::*;
use ninesquare_player::address::{Address, DailyParams};
use ninesquare_player::profile::{Profile, Section};
use ninesquare_player::source::{Category, Source};

use super::icons;
use super::link::Link;
use crate::hooks::today::use_today;
use crate::providers::history::use_history;
use crate::providers::storage::use_storage;
use crate::text::{names, td_string, text, use_i18n};

/// The way to today's board, with how it stands and the streak.
#[component]
pub fn DailyTile() -> impl IntoView {
    let (i18n, history, storage, today) = (use_i18n(), use_history(), use_storage(), use_today());
    let summary = LocalResource::new(move || {
        history.track();
        history.summary(Category::Daily)
    });
    let is_begun = Memo::new(move |_| {
        storage.track(Section::Save);
        let source = today.get().map(Source::Daily);
        storage.with(Profile::saves).iter().any(|save| Some(save.source) == source)
    });
    let detail = i18n.text(move |locale| {
        let Some((summary, today)) = summary.get().zip(today.get()) else {
            return td_string!(locale, common.daily_detail).into();
        };
        let state = match summary.day(today) {
            Some(day) => names::day(locale, day),
            None if is_begun.get() => td_string!(locale, daily.in_progress).into(),
            None => td_string!(locale, daily.not_played).into(),
        };
        [state, td_string!(locale, daily.streak, days = summary.daily_streak(today))].join("\n")
    });
    view! {
        <Link to=Address::Daily(DailyParams::default()) label=text!(i18n, common.daily) detail icon=icons::CALENDAR class="tile daily" />
    }
    .into_any()
}
