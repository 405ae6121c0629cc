//! The browser's two clocks: the monotonic one for games, and the calendar for dates.

use js_sys::Date as JsDate;
use leptos::prelude::window;
use ninesquare_engine::Date;
use ninesquare_player::game::clock::Now;

pub fn now() -> Now {
    let moment = JsDate::new_0();
    Now {
        monotonic_ms: monotonic_ms(),
        unix_ms: moment.get_time() as u64,
        today: local_date(&moment),
    }
}

pub fn monotonic_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// A clock that goes on through a reload, and that a change of the date does not move within one.
pub fn steady_ms() -> f64 {
    window().performance().map_or(0.0, |it| it.time_origin() + it.now())
}

/// Rounded up, and true on a day when the clocks change.
pub fn minutes_to_midnight() -> u32 {
    let (now, midnight) = (JsDate::now(), JsDate::new_0());
    midnight.set_hours(24);
    midnight.set_minutes(0);
    midnight.set_seconds(0);
    midnight.set_milliseconds(0);
    ((midnight.get_time() - now) / 60_000.0).ceil() as u32
}

/// When the local day begins that is so many days after a date.
pub fn midnight(date: Date, days_after: u8) -> u64 {
    let (year, month, day) = date.parts();
    let (month, day) = (i32::from(month) - 1, i32::from(day) + i32::from(days_after));
    JsDate::new_with_year_month_day(year.into(), month, day).get_time() as u64
}

/// A moment in local time, as `2026-03-09 17:05`.
pub fn stamp(unix_ms: u64) -> String {
    let moment = JsDate::new(&(unix_ms as f64).into());
    let (hours, minutes) = (moment.get_hours(), moment.get_minutes());
    local_date(&moment).map(|date| format!("{date} {hours:02}:{minutes:02}")).unwrap_or_default()
}

fn local_date(moment: &JsDate) -> Option<Date> {
    let (month, day) = (moment.get_month() as u8 + 1, moment.get_date() as u8);
    Date::new(u16::try_from(moment.get_full_year()).ok()?, month, day)
}
