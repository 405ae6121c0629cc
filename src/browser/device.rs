//! What the device has: randomness, a motor, a kind of keyboard, and storage that lasts.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::time;

pub fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| time::now().unix_ms)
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

/// Asks the browser not to clear the site's data when it is short of room. It may say no.
pub async fn ask_to_keep_data() {
    let storage = window().navigator().storage();
    if property(&storage, "persist").is_function()
        && let Ok(answer) = storage.persist()
    {
        let _ = wasm_bindgen_futures::JsFuture::from(answer).await;
    }
}

/// A property of a JavaScript object, which not every browser may have; else undefined.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}
