//! Where the player stands with a day's board: the streak, the first attempt, and the way to today.

use leptos::prelude::*;
use leptos_use::use_interval_fn;
use ninesquare_engine::Date;
use ninesquare_player::address::Address;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::record::Ending;

use super::calendar::Calendar;
use super::play::use_play;
use crate::browser::time;
use crate::components::button::Button;
use crate::components::icons;
use crate::components::link::Link;
use crate::hooks::summary::use_summary;
use crate::hooks::today::use_today;
use crate::providers::navigator::use_navigator;
use crate::providers::profile::use_profile;
use crate::providers::sharing::use_sharing;
use crate::text::{names, say, text, use_i18n};

const REFRESH_MS: u64 = 10_000;

#[component]
pub fn Standing(date: Date) -> impl IntoView {
    let (i18n, play) = (use_i18n(), use_play());
    let (navigator, sharing, profile) = (use_navigator(), use_sharing(), use_profile());
    let loaded = use_summary(Category::Daily);
    let summary = Memo::new(move |_| loaded.get().unwrap_or_default());
    let today = use_today();
    let today = Signal::derive(move || today.get().unwrap_or(date));
    let day = move || summary.read().day(date);
    // Each move changes the saves, and only help, or the end of a game or a day, changes the streak.
    let state = Memo::new(move |_| (play.status.get(), play.attempt.read().save().assists));
    let days = Memo::new(move |_| {
        let (summary, today, _) = (summary.read(), today.get(), state.get());
        untrack(|| profile.with(|it| it.daily_streak(&summary, today)))
    });
    let streak = text!(i18n, daily.streak, days = days.get());
    let line = i18n.text(move |locale| match day() {
        Some(day) => say!(locale, daily.day_result, result = names::day(locale, day)),
        None if date > today.get() => say!(locale, daily.early).into(),
        None => say!(locale, daily.first_attempt).into(),
    });
    let copy_result = move || {
        let (Some(day), locale) = (day(), i18n.locale()) else { return };
        let sign = if day.ending == Ending::Won { "🚩" } else { "💥" };
        let mut lines =
            vec![say!(locale, daily.heading, date), format!("{sign} {}", names::day(locale, day))];
        lines.extend((date == today.get()).then(|| streak.get()));
        lines.push(navigator.link(&Address::of_day(date)));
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
                <Show when=move || date == today.get() && day().is_some()>
                    <NextBoard />
                </Show>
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

/// When the next day's board comes.
#[component]
fn NextBoard() -> impl IntoView {
    let left = RwSignal::new(time::minutes_to_midnight());
    use_interval_fn(move || left.set(time::minutes_to_midnight()), REFRESH_MS);
    let words =
        text!(use_i18n(), daily.next_board, hours = left.get() / 60, minutes = left.get() % 60);
    view! { <p class="quiet">{words}</p> }
}
