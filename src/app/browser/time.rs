//! The browser's two clocks: the monotonic one for games, and the calendar for dates.

use js_sys::Date as JsDate;
use leptos::prelude::window;

use crate::engine::Date;

/// Monotonic milliseconds.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn unix_ms() -> u64 {
    JsDate::now() as u64
}

fn local_date(moment: &JsDate) -> Option<Date> {
    let (month, day) = (moment.get_month() as u8 + 1, moment.get_date() as u8);
    Date::new(u16::try_from(moment.get_full_year()).ok()?, month, day)
}

/// The local date; `None` if the device's clock is outside the years that [`Date`] knows.
pub fn today() -> Option<Date> {
    local_date(&JsDate::new_0())
}

/// The day of the week, from 0 for Monday.
pub fn weekday(date: Date) -> usize {
    let (year, month, day) = date.parts();
    let moment = JsDate::new_with_year_month_day(year.into(), i32::from(month) - 1, day.into());
    (moment.get_day() as usize + 6) % 7
}

/// A moment in local time, as `2026-03-09 17:05`.
pub fn stamp(unix_ms: u64) -> String {
    let moment = JsDate::new(&(unix_ms as f64).into());
    let (hours, minutes) = (moment.get_hours(), moment.get_minutes());
    local_date(&moment).map(|date| format!("{date} {hours:02}:{minutes:02}")).unwrap_or_default()
}
