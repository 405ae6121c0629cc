//! Keeps what an entry of the browser's history holds through a reload.
//!
//! GitHub Pages redirects `/route` to `/route/`, and a browser drops the state of an entry that is
//! redirected. So the state is also left in `sessionStorage` as the page goes.

use leptos::ev;
use leptos::prelude::{window, window_event_listener};

use super::address;
use super::device::property;

const KEY: &str = "ninesquare:entry";

pub fn keep_state() {
    let Ok(Some(session)) = window().session_storage() else { return };
    let left = session.get_item(KEY).ok().flatten().filter(|state| !state.is_empty());
    if let Some(state) = left.filter(|_| is_reload() && !address::state().is_string()) {
        address::set_state(&state.into());
    }
    window_event_listener(ev::pagehide, move |_| {
        let _ = session.set_item(KEY, &address::state().as_string().unwrap_or_default());
    });
}

fn is_reload() -> bool {
    let entries = window().performance().map(|it| it.get_entries_by_type("navigation"));
    entries.is_some_and(|entries| property(&entries.get(0), "type") == "reload")
}
