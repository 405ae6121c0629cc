//! Turning key presses into commands.

use leptos::ev;
use leptos::prelude::*;
use ninesquare_player::input::keys::{Key, Keystroke};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::browser::device::property;
use crate::hooks::listener::use_listener;
use crate::providers::settings::{SettingsContext, use_settings};

/// A key that works wherever the focus is, but for a dialog or a place to type.
pub fn use_shortcut(key: Key, on_press: Callback<()>) {
    let settings = use_settings();
    use_listener(window(), ev::keydown, move |event| {
        let is_free =
            || !is_typing(&event) && matches!(document().query_selector("dialog"), Ok(None));
        if claim(&event, settings, |pressed| pressed == key && is_free()).is_some() {
            on_press.run(());
        }
    });
}

/// The command for a key press, if it is `wanted`; the browser then leaves that press alone. A key
/// that is held acts once, unless it is one that repeats.
pub fn claim(
    event: &KeyboardEvent,
    settings: SettingsContext,
    wanted: impl Fn(Key) -> bool,
) -> Option<Key> {
    let key = command(event, settings).filter(|&key| wanted(key))?;
    event.prevent_default();
    (key.repeats() || !event.repeat()).then_some(key)
}

/// What a key press stands for.
pub fn command(event: &KeyboardEvent, settings: SettingsContext) -> Option<Key> {
    // A form filled in by the browser fires key events that have no key.
    let name = property(event, "key").as_string()?;
    let is_modified = event.ctrl_key() || event.alt_key() || event.meta_key();
    let stroke =
        Keystroke { key: &name, code: &event.code(), shift: event.shift_key(), is_modified };
    Key::read(stroke, settings.get_untracked().letter_keys)
}

/// Whether an event happened where the player types.
pub fn is_typing(event: &Event) -> bool {
    closest(event, "input[type=text], textarea, select").is_some()
}

/// The event's target, or its nearest ancestor, that matches a CSS selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

/// The `data-index` of the grid cell that an event happened on.
pub fn index_at(event: &Event) -> Option<usize> {
    closest(event, "[data-index]")?.get_attribute("data-index")?.parse().ok()
}
