//! Listeners and timers that end with the component that made them.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, EventTarget, KeyboardEvent};

use super::timers::timeout;
use crate::app::input::keys::Key;
use crate::app::live::Handler;
use crate::app::state::{app, settings};

/// Holds a value until the current component is cleaned up, or another takes its place.
#[derive(Clone, Copy)]
pub struct Keeper(StoredValue<Option<Box<dyn std::any::Any>>, LocalStorage>);

impl Keeper {
    pub fn new() -> Keeper {
        Keeper(StoredValue::new_local(None))
    }

    pub fn keep(self, value: impl std::any::Any) {
        self.replace(Some(Box::new(value)));
    }

    pub fn clear(self) {
        self.replace(None);
    }

    fn replace(self, value: Option<Box<dyn std::any::Any>>) {
        // The old value is dropped outside the lock, since dropping it may run any code.
        drop(self.0.try_update_value(|kept| std::mem::replace(kept, value)));
    }

    /// Runs `then` after `ms`, in place of whatever was kept.
    pub fn after(self, ms: u32, then: impl FnOnce() + 'static) {
        self.keep(timeout(ms, Box::new(then)));
    }
}

/// It listens until it is dropped.
pub struct Listener {
    target: EventTarget,
    name: &'static str,
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new<E: JsCast>(
        target: &EventTarget,
        name: &'static str,
        handler: impl Fn(E) + 'static,
    ) -> Box<Listener> {
        Listener::boxed(target, name, Box::new(move |event: Event| handler(event.unchecked_into())))
    }

    fn boxed(
        target: &EventTarget,
        name: &'static str,
        handler: Box<dyn Fn(Event)>,
    ) -> Box<Listener> {
        let handler = Closure::<dyn Fn(Event)>::new(move |event: Event| untrack(|| handler(event)));
        let _ = target.add_event_listener_with_callback(name, handler.as_ref().unchecked_ref());
        Box::new(Listener { target: target.clone(), name, handler })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handler = self.handler.as_ref().unchecked_ref();
        let _ = self.target.remove_event_listener_with_callback(self.name, handler);
    }
}

/// Listens until the current component is cleaned up. `E` must be the type of event `name`.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handler: impl Fn(E) + 'static) {
    Keeper::new().replace(Some(Listener::new(target, name, handler)));
}

/// The event's target, or its nearest ancestor, that matches a CSS selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

/// The `data-index` of the grid cell that an event happened on.
pub fn index_at(event: &Event) -> Option<usize> {
    closest(event, "[data-index]")?.get_attribute("data-index")?.parse().ok()
}

/// Whether an event happened where the player types.
pub fn is_typing(event: &Event) -> bool {
    closest(event, "input[type=text], textarea, select").is_some()
}

/// The command that a key press stands for. Letters and signs can be turned off in the settings,
/// since speech input types them by accident.
pub fn key_of(event: &KeyboardEvent) -> Option<Key> {
    // A form filled in by the browser fires key events that have no key.
    let name = super::property(event, "key").as_string()?;
    let printable = name.chars().count() == 1 && name != " ";
    let modified = event.ctrl_key() || event.alt_key() || event.meta_key();
    Key::read(&name, modified).filter(|_| !printable || settings().letter_keys)
}

/// Keeps a key from the browser, and says whether to act: a held key acts once, unless it repeats.
pub fn claim(event: &KeyboardEvent, key: Key) -> bool {
    event.prevent_default();
    key.repeats() || !event.repeat()
}

/// A key that works wherever the focus is, until the current component is cleaned up.
pub fn shortcut(key: Key, handler: Handler) {
    listen(&window(), "keydown", move |event: KeyboardEvent| {
        let free = !is_typing(&event) && app().dialog.read().is_none();
        if free && key_of(&event) == Some(key) && claim(&event, key) {
            handler.run();
        }
    });
}
