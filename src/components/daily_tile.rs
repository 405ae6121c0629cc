//! The menu's tile for the daily board.

use leptos::prelude::*;
use ninesquare_player::address::{Address, DailyParams};
use ninesquare_player::game::source::{Category, Source};
use ninesquare_player::profile::Profile;

use super::icons;
use super::link::Link;
use crate::hooks::summary::use_summary;
use crate::hooks::today::use_today;
use crate::providers::profile::use_profile;
use crate::text::{names, say, text, use_i18n};

/// The way to today's board, with how it stands and the streak.
#[component]
pub fn DailyTile() -> impl IntoView {
    let (i18n, profile, today) = (use_i18n(), use_profile(), use_today());
    let summary = use_summary(Category::Daily);
    let is_begun = Memo::new(move |_| {
        let source = today.get().map(Source::Daily);
        profile.with(Profile::saves).iter().any(|save| Some(save.source) == source)
    });
    let detail = i18n.text(move |locale| {
        let Some((summary, today)) = summary.get().zip(today.get()) else {
            return say!(locale, common.daily_detail).into();
        };
        let state = match summary.day(today) {
            Some(day) => names::day(locale, day),
            None if is_begun.get() => say!(locale, daily.in_progress).into(),
            None => say!(locale, daily.not_played).into(),
        };
        match profile.with(|it| it.daily_streak(&summary, today)) {
            0 => state,
            days => [state, say!(locale, daily.streak, days)].join("\n"),
        }
    });
    view! {
        <Link to=Address::Daily(DailyParams::default()) label=text!(i18n, common.daily) detail icon=icons::CALENDAR class="tile daily" />
    }
    .into_any()
}
