//! Where the player stands with a day's board: the streak, the first attempt, and the way to today.

use leptos::prelude::*;
use ninesquare_engine::Date;
use ninesquare_player::address::Address;
use ninesquare_player::attempt::Event;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::record::Ending;

use super::calendar::Calendar;
use super::play::use_play;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::link::Link;
use crate::hooks::summary::use_summary;
use crate::hooks::today::use_today;
use crate::providers::navigator::use_navigator;
use crate::providers::sharing::use_sharing;
use crate::text::{names, say, text, use_i18n};

#[component]
pub fn Standing(date: Date) -> impl IntoView {
    let (i18n, play) = (use_i18n(), use_play());
    let (navigator, sharing) = (use_navigator(), use_sharing());
    let loaded = use_summary(Category::Daily);
    Effect::new(move || {
        if let Some(day) = loaded.read().as_ref().and_then(|summary| summary.day(date)) {
            play.send(Event::FirstAttemptWas(day.id));
        }
    });
    let summary = Memo::new(move |_| loaded.get().unwrap_or_default());
    let today = use_today();
    let today = Signal::derive(move || today.get().unwrap_or(date));
    let day = move || summary.read().day(date);
    let streak = text!(i18n, daily.streak, days = summary.read().daily_streak(today.get()));
    let line = i18n.text(move |locale| match day() {
        Some(day) => say!(locale, daily.day_result, result = names::day(locale, day)),
        None if date > today.get() => say!(locale, daily.early).into(),
        None => say!(locale, daily.first_attempt).into(),
    });
    let copy_result = move || {
        let (Some(day), locale) = (day(), i18n.locale()) else { return };
        let sign = if day.ending == Ending::Won { "🚩" } else { "💥" };
        let lines = [
            say!(locale, daily.heading, date),
            format!("{sign} {}", names::day(locale, day)),
            streak.get(),
            navigator.link(&Address::of_day(date)),
        ];
        sharing.copy(lines.join("\n"), |locale| say!(locale, sharing.text_copied));
    };
    let shows_calendar = RwSignal::new(false);
    let way_to_today = move |today: Date| {
        view! { <Link to=Address::of_day(today) label=text!(i18n, daily.play_today) icon=icons::PLAY /> }
    };
    view! {
        <div class="standing">
            <div>
                <p class="target">{streak}</p>
                <p class="quiet">{line}</p>
            </div>
            <div class="row">
                <Button label=text!(i18n, daily.calendar) icon=icons::CALENDAR on_press=move || shows_calendar.set(true) />
                <Show when=move || day().is_some()>
                    <Button label=text!(i18n, daily.copy_result) icon=icons::COPY on_press=copy_result />
                </Show>
            </div>
        </div>
        {move || Some(today.get()).filter(|&today| today != date).map(way_to_today)}
        <Show when=move || shows_calendar.get()>
            <Calendar shown=date today=today.get_untracked() summary on_close=move || shows_calendar.set(false) />
        </Show>
    }
}
