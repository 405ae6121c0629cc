//! The app's share of `localStorage`. Any call to it may throw.

use js_sys::{Object, Reflect};

use super::json::Json;
use super::{Fault, Part, fault};

/// Other sites may share the origin.
const PREFIX: &str = "ninesquare:";

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(&[PREFIX, key].concat()).ok()?
}

pub fn set(key: &str, text: &str, part: Part) -> Result<(), Option<Fault>> {
    let written = storage().ok_or(Fault::Blocked(part))?.set_item(&[PREFIX, key].concat(), text);
    written.map_err(|exception| Some(fault::of_exception(&exception, part)))
}

pub fn remove(key: &str) {
    if let Some(storage) = storage() {
        let _ = storage.remove_item(&[PREFIX, key].concat());
    }
}

pub fn keys() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let key = |at| Some(storage.key(at).ok()??.strip_prefix(PREFIX)?.into());
    (0..storage.length().unwrap_or(0)).filter_map(key).collect()
}

/// Every text, as one object.
pub fn all() -> Json {
    let texts = Object::new();
    for key in keys() {
        let _ = Reflect::set(&texts, &key.as_str().into(), &get(&key).into());
    }
    Json(texts.into())
}

/// Puts back what [`all`] gave.
pub fn replace_all(texts: &Json) {
    keys().iter().filter(|key| texts.get(key).is_null()).for_each(|key| remove(key));
    let names = Reflect::own_keys(&texts.0).unwrap_or_default();
    for key in names.iter().filter_map(|name| name.as_string()) {
        texts.get(&key).as_text().map(|text| set(&key, &text, Part::Games));
    }
}
