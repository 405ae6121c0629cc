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

/// Asks the browser not to clear the site's data when it is short of room, and gives its answer.
pub async fn ask_to_keep_data() -> bool {
    let storage = window().navigator().storage();
    let asked = property(&storage, "persist").is_function().then(|| storage.persist().ok());
    let Some(answer) = asked.flatten() else { return false };
    wasm_bindgen_futures::JsFuture::from(answer).await.is_ok_and(|is_kept| is_kept == true)
}

/// Whether [`ask_to_keep_data`] puts a question to the player, as it does in Firefox alone.
pub fn prompts_to_keep_data() -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains("Gecko/"))
}

/// On iOS, whether this is the installed app, whose storage is apart from the browser's.
pub fn is_on_ios_home_screen() -> Option<bool> {
    let navigator = window().navigator();
    // Safari on a Mac has the property too, and no touch screen.
    property(&navigator, "standalone").as_bool().filter(|_| navigator.max_touch_points() > 0)
}

/// A property of a JavaScript object, which not every browser may have; else undefined.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}
