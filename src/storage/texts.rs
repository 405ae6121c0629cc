//! The app's share of `localStorage`. Any call to it may throw.

use js_sys::Object;
use leptos::prelude::window;
use ninesquare_player::storage::error::StorageError;
use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage};

/// Other sites may share the origin.
const PREFIX: &str = "ninesquare:";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// A key of `localStorage` without its prefix, if it is one of the app's.
pub fn own_key(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(&[PREFIX, key].concat()).ok()?
}

pub fn set(key: &str, text: &str) -> Result<(), StorageError> {
    let written = storage().ok_or(StorageError::Blocked)?.set_item(&[PREFIX, key].concat(), text);
    let name = |thrown: wasm_bindgen::JsValue| thrown.dyn_ref().map(DomException::name);
    written.map_err(|thrown| StorageError::of_exception(&name(thrown).unwrap_or_default()))
}

pub fn remove(key: &str) {
    if let Some(storage) = storage() {
        let _ = storage.remove_item(&[PREFIX, key].concat());
    }
}

pub fn keys() -> Vec<String> {
    let keys = storage().map(|storage| Object::keys(&storage)).unwrap_or_default();
    keys.iter().filter_map(|key| own_key(&key.as_string()?).map(String::from)).collect()
}

/// How many keys there are, other sites' too.
pub fn count() -> u32 {
    storage().and_then(|storage| storage.length().ok()).unwrap_or(0)
}
