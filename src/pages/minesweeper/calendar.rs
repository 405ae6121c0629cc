//! A month of daily boards, each with how its first attempt went.

use leptos::prelude::*;
use ninesquare_engine::Date;
use ninesquare_player::address::Address;
use ninesquare_player::history::summary::{Day, Summary};

use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::icons;
use crate::components::link::use_href;
use crate::hooks::keys::closest;
use crate::text::{names, say, text, use_i18n};

/// A month is counted from January of the year 0.
fn month_of(date: Date) -> usize {
    let (year, month, _) = date.parts();
    usize::from(year) * 12 + usize::from(month) - 1
}

fn day_of(month: usize, day: u8) -> Option<Date> {
    Date::new((month / 12) as u16, (month % 12) as u8 + 1, day)
}

#[component]
pub fn Calendar(
    shown: Date,
    today: Date,
    summary: Memo<Summary>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (i18n, month) = (use_i18n(), RwSignal::new(month_of(shown.min(today))));
    let name = i18n.text(move |locale| {
        let name = say!(locale, daily.months).split(' ').nth(month.get() % 12);
        say!(locale, daily.month, year = month.get() / 12, month = name.unwrap_or_default())
    });
    let cells = move || {
        let plain = |text: String| view! { <p class="quiet">{text}</p> }.into_any();
        let weekdays =
            say!(i18n.locale(), daily.weekdays).split(' ').map(|name| plain(name.into()));
        let blanks = (0..day_of(month.get(), 1).map_or(0, Date::weekday))
            .map(|_| view! { <div /> }.into_any());
        let days =
            (1..=31).filter_map(|day| day_of(month.get(), day)).map(|date| match date > today {
                true => plain(date.parts().2.to_string()),
                false => {
                    view! { <DayLink date day=summary.read().day(date) is_shown=date == shown /> }
                        .into_any()
                }
            });
        weekdays.chain(blanks).chain(days).collect_view()
    };
    view! {
        <Dialog title=text!(i18n, daily.calendar) on_close>
            <div class="spread">
                <Button
                    label=text!(i18n, daily.earlier_month)
                    icon=icons::BACK
                    class="bare"
                    enabled=move || day_of(month.get() - 1, 1).is_some()
                    on_press=move || *month.write() -= 1
                />
                <p class="target">{name}</p>
                <Button
                    label=text!(i18n, daily.later_month)
                    icon=icons::ONWARD
                    class="bare"
                    enabled=move || month.get() < month_of(today)
                    on_press=move || *month.write() += 1
                />
            </div>
            // The day on show may have this very address, and then no new page closes the dialog.
            <div class="calendar" on:click=move |event| _ = closest(&event, "[data-shown]").inspect(|_| on_close.run(()))>
                {cells}
            </div>
            <p class="quiet legend">{text!(i18n, daily.legend)}</p>
        </Dialog>
    }
}

#[component]
fn DayLink(date: Date, day: Option<Day>, is_shown: bool) -> impl IntoView {
    let label = use_i18n().text(move |locale| {
        day.map_or_else(|| date.to_string(), |day| format!("{date} {}", names::day(locale, day)))
    });
    view! {
        <a
            href=use_href(Address::of_day(date))
            aria-label=label
            title=label
            aria-current=is_shown.then_some("date")
            data-shown=is_shown
            data-outcome=day.map(|day| <&str>::from(day.ending))
            data-assisted=day.is_some_and(|day| day.assisted)
        >
            {date.parts().2.to_string()}
        </a>
    }
}
