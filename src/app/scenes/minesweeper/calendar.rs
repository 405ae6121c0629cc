//! A month of daily boards, each with how its first attempt went.

use leptos::prelude::*;

use super::daily::result;
use crate::app::browser::time;
use crate::app::components::controls::{Button, group, paragraph, views};
use crate::app::components::icons;
use crate::app::live::dynamic;
use crate::app::navigation::href;
use crate::app::routes::Route;
use crate::app::state::open_dialog;
use crate::app::store::Summary;
use crate::app::tag::tag;
use crate::app::text::mines as t;
use crate::engine::Date;

/// A month is counted from January of the year 0.
fn month_of(date: Date) -> usize {
    let (year, month, _) = date.parts();
    usize::from(year) * 12 + usize::from(month) - 1
}

fn day_of(month: usize, day: u8) -> Option<Date> {
    Date::new((month / 12) as u16, (month % 12) as u8 + 1, day)
}

pub fn open(shown: Date, summary: Summary) {
    let today = time::today().unwrap_or(shown);
    open_dialog(t::CALENDAR, move || {
        let month = RwSignal::new(month_of(shown).min(month_of(today)));
        let name = move || {
            let names = t::MONTHS.now();
            t::MONTH.with(&[
                &(month.get() / 12),
                &names.split(' ').nth(month.get() % 12).unwrap_or_default(),
            ])
        };
        let (has_earlier, has_later) =
            (move || day_of(month.get() - 1, 1).is_some(), move || month.get() < month_of(today));
        let head = views![
            view! { <Button label=t::EARLIER_MONTH icon=icons::BACK class="bare" enabled=has_earlier press=move || *month.write() -= 1 /> },
            paragraph("target", name),
            view! { <Button label=t::LATER_MONTH icon=icons::ONWARD class="bare" enabled=has_later press=move || *month.write() += 1 /> },
        ];
        let summary = summary.clone();
        let days = dynamic(move || {
            let mut cells: Vec<AnyView> = t::WEEKDAYS
                .now()
                .split(' ')
                .map(|name| paragraph("quiet", name.to_owned()))
                .collect();
            let blanks = day_of(month.get(), 1).map_or(0, time::weekday);
            cells.extend((0..blanks).map(|_| group("", Vec::new())));
            let dates = (1..=31).filter_map(|day| day_of(month.get(), day));
            cells.extend(dates.map(|date| day(date, today, shown, &summary)));
            group("calendar", cells)
        });
        group("stack", vec![group("spread", head), days])
    });
}

fn day(date: Date, today: Date, shown: Date, summary: &Summary) -> AnyView {
    let number = date.parts().2.to_string();
    if date.number() > today.number() {
        return paragraph("quiet", number);
    }
    let attempt = summary.day(date);
    let label =
        attempt.as_ref().map_or_else(|| date.to_string(), |day| format!("{date} {}", result(day)));
    tag("a", "")
        .set("href", &href(&Route::Daily(Some(date))))
        .set("aria-label", &label)
        .set("title", &label)
        .maybe("aria-current", (date == shown).then_some("date"))
        .maybe("data-outcome", attempt.map(|day| day.outcome.key()))
        .text(number)
        .into_any()
}
