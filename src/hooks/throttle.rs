//! Writing to the browser's history no faster than it allows.

use leptos::prelude::*;

use super::alarm::{Alarm, use_alarm};
use crate::browser::time::monotonic_ms;

/// Safari takes 100 writes in 30 s, and after too many Chromium ignores even a link. These allow a
/// burst of 20, and then five in two seconds.
const COST_MS: u32 = 400;
const CREDIT_MS: f64 = 8_000.0;

#[derive(Clone, Copy)]
pub struct Throttle {
    /// When the writes so far will have been paid for.
    paid_at: StoredValue<f64>,
    alarm: Alarm,
}

pub fn use_throttle() -> Throttle {
    Throttle { paid_at: StoredValue::new(0.0), alarm: use_alarm() }
}

impl Throttle {
    /// Writes at once if it may; else soon, unless a later write takes its place.
    pub fn run(self, write: impl FnOnce() + 'static) {
        let now = monotonic_ms();
        let paid_at = self.paid_at.get_value().max(now) + f64::from(COST_MS);
        if paid_at - now > CREDIT_MS {
            return self.alarm.set(COST_MS, write);
        }
        self.paid_at.set_value(paid_at);
        self.alarm.clear();
        untrack(write);
    }
}
