//! The local date, as it changes.

use leptos::prelude::*;
use leptos_use::use_interval_fn;
use ninesquare_engine::Date;

use crate::browser::time;

/// How often the date is looked at. A timer set for midnight would miss a sleep or a changed clock.
const CHECK_MS: u64 = 1_000;

/// `None` if the device has no date that makes sense.
pub fn use_today() -> Memo<Option<Date>> {
    let tick = Trigger::new();
    use_interval_fn(move || tick.notify(), CHECK_MS);
    Memo::new(move |_| {
        tick.track();
        time::now().today
    })
}
