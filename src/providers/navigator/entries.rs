//! Writing to the browser's history, on one budget for the whole app.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::browser::address;
use crate::browser::time::monotonic_ms;
use crate::hooks::alarm::{Alarm, use_alarm};

/// Safari throws past 100 writes in 10 s, and Chromium then ignores even a link. At this cost, with
/// the credit below, there are at most 97.
const COST_MS: u32 = 150;
/// A page that keeps rewriting its entry uses up only half the credit, so a link is still followed
/// at once.
const CREDIT_FOR_REWRITES_MS: f64 = 2_250.0;
const CREDIT_FOR_MOVES_MS: f64 = 4_500.0;

/// One entry of the browser's history.
#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    /// Its path, query and fragment.
    pub href: String,
    /// What its page has put there.
    pub state: Option<String>,
}

impl Entry {
    fn current() -> Entry {
        Entry { href: address::parts().concat(), state: address::state().as_string() }
    }

    fn write(&self, is_new: bool) -> Result<(), JsValue> {
        let (history, state) = (window().history()?, self.state.as_deref().into());
        match is_new {
            true => history.push_state_with_url(&state, "", Some(&self.href)),
            false => history.replace_state_with_url(&state, "", Some(&self.href)),
        }
    }
}

/// What is still to be written, in this order. A later write of either kind replaces the earlier.
#[derive(Default)]
struct Due {
    rewrite: Option<Entry>,
    destination: Option<Entry>,
    /// When the writes so far will have been paid for.
    paid_at: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Entries {
    due: StoredValue<Due>,
    alarm: Alarm,
}

impl Entries {
    pub fn new() -> Entries {
        Entries { due: StoredValue::default(), alarm: use_alarm() }
    }

    /// The current entry, as it will be once it is written.
    pub fn current(self) -> Entry {
        self.due.read_value().rewrite.clone().unwrap_or_else(Entry::current)
    }

    pub fn rewrite(self, change: impl FnOnce(&mut Entry)) {
        let mut entry = self.current();
        change(&mut entry);
        self.due.write_value().rewrite = Some(entry).filter(|entry| *entry != Entry::current());
        self.write(CREDIT_FOR_REWRITES_MS);
    }

    /// Goes to an entry. The router and the navigator hear of it as they would of Back.
    pub fn go(self, entry: Entry) {
        self.due.write_value().destination = Some(entry);
        self.write_now();
    }

    pub fn write_now(self) {
        self.write(CREDIT_FOR_MOVES_MS);
    }

    /// The browser has left the entry that the writes were meant for.
    pub fn forget(self) {
        self.due.update_value(|due| (due.rewrite, due.destination) = (None, None));
    }

    fn write(self, credit_ms: f64) {
        let mut guard = self.due.write_value();
        let Due { rewrite, destination, paid_at } = &mut *guard;
        let mut write = |entry: &Entry, is_new: bool| {
            let now = monotonic_ms();
            let next_paid_at = paid_at.max(now) + f64::from(COST_MS);
            let is_allowed = next_paid_at - now <= credit_ms;
            *paid_at = if is_allowed { next_paid_at } else { *paid_at };
            is_allowed && entry.write(is_new).is_ok()
        };
        rewrite.take_if(|entry| write(entry, false));
        let arrived = destination.take_if(|it| write(it, it.href != address::parts().concat()));
        let (is_moving, is_rewriting) = (destination.is_some(), rewrite.is_some());
        drop(guard);
        if arrived.is_some() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            let _ = web_sys::PopStateEvent::new("popstate").map(|it| window().dispatch_event(&it));
        } else if is_moving {
            self.alarm.set(COST_MS, move || self.write_now());
        } else if is_rewriting {
            self.alarm.set(COST_MS, move || self.write(CREDIT_FOR_REWRITES_MS));
        }
    }
}
