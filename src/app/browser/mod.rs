//! Thin wrappers round the browser's own interfaces.

pub mod events;
pub mod files;
pub mod jobs;
pub mod share;
pub mod time;
pub mod timers;

use leptos::prelude::{document, window};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

pub fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| time::unix_ms())
}

pub fn rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(random_seed())
}

/// The first element of the page that matches a CSS selector.
pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Moves the focus to the first of `selectors` that takes it, once the page has caught up with the
/// signals.
pub fn focus_soon(selectors: &'static [&'static str]) {
    timers::after_effects(Box::new(move || {
        for selector in selectors {
            focus(selector);
            if find(selector).is_some_and(|it| document().active_element().as_ref() == Some(&it)) {
                break;
            }
        }
    }));
}

/// Sets an attribute, or with `None` removes it.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    let _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// Runs a future on the page's own thread.
pub fn spawn(work: impl Future<Output = ()> + 'static) {
    spawn_boxed(Box::pin(work));
}

fn spawn_boxed(work: std::pin::Pin<Box<dyn Future<Output = ()>>>) {
    wasm_bindgen_futures::spawn_local(work);
}

pub fn is_mac() -> bool {
    window().navigator().platform().is_ok_and(|platform| platform.starts_with("Mac"))
}

/// A short buzz, where the device has one. Chrome logs an error for one before the first tap.
pub fn vibrate() {
    let navigator = window().navigator();
    let tapped = property(&property(&navigator, "userActivation"), "hasBeenActive");
    if property(&navigator, "vibrate").is_function() && tapped != false {
        navigator.vibrate_with_duration(20);
    }
}

/// A property of a JavaScript object; undefined if there is none.
fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}
