//! Texts by key, in `localStorage`. What it refuses is held in memory for the page's life.

use std::cell::RefCell;

use super::Part;

/// Other sites may share the origin.
const PREFIX: &str = "ninesquare:";

thread_local! {
    static HELD: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

pub fn get(key: &str) -> Option<String> {
    let held = HELD.with_borrow(|held| held.iter().find(|slot| slot.0 == key).cloned());
    held.map(|slot| slot.1).or_else(|| device::get(&[PREFIX, key].concat()))
}

pub fn set(key: &str, text: &str, part: Part) {
    release(key);
    if let Err(fault) = device::set(&[PREFIX, key].concat(), text, part) {
        HELD.with_borrow_mut(|held| held.push((key.into(), text.into())));
        fault.into_iter().for_each(super::fault::report);
    }
}

pub fn remove(key: &str) {
    release(key);
    device::remove(&[PREFIX, key].concat());
}

/// Every key that starts with `start`, in no order.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys: Vec<String> =
        HELD.with_borrow(|held| held.iter().map(|slot| slot.0.clone()).collect());
    let held = keys.len();
    for key in device::keys() {
        let key = key.strip_prefix(PREFIX).map(String::from);
        keys.extend(key.filter(|key| !keys[..held].contains(key)));
    }
    keys.retain(|key| key.starts_with(start));
    keys
}

fn release(key: &str) {
    HELD.with_borrow_mut(|held| held.retain(|slot| slot.0 != key));
}

#[cfg(target_arch = "wasm32")]
mod device {
    use crate::app::store::{Fault, Part, fault};

    fn storage() -> Option<web_sys::Storage> {
        web_sys::window()?.local_storage().ok()?
    }

    pub fn get(key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    pub fn set(key: &str, text: &str, part: Part) -> Result<(), Option<Fault>> {
        let written = storage().ok_or(Fault::Blocked(part))?.set_item(key, text);
        written.map_err(|exception| Some(fault::of_exception(&exception, part)))
    }

    pub fn remove(key: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    pub fn keys() -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?).collect()
    }
}

/// Outside a browser everything is held in memory, and that is no fault.
#[cfg(not(target_arch = "wasm32"))]
mod device {
    use crate::app::store::{Fault, Part};

    pub fn get(_: &str) -> Option<String> {
        None
    }

    pub fn set(_: &str, _: &str, _: Part) -> Result<(), Option<Fault>> {
        Err(None)
    }

    pub fn remove(_: &str) {}

    pub fn keys() -> Vec<String> {
        Vec::new()
    }
}
