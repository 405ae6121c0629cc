//! Texts by key, in `localStorage`. What it refuses is held in memory for the page's life.

use std::cell::RefCell;

use super::Part;
#[cfg(target_arch = "wasm32")]
use super::{device, mirror};

thread_local! {
    static HELD: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

pub fn get(key: &str) -> Option<String> {
    #[cfg(target_arch = "wasm32")]
    mirror::start();
    let held = HELD.with_borrow(|held| held.iter().find(|slot| slot.0 == key).cloned());
    held.map(|slot| slot.1).or_else(|| device::get(key))
}

pub fn set(key: &str, text: &str, part: Part) {
    begin_change(key);
    if let Err(fault) = device::set(key, text, part) {
        HELD.with_borrow_mut(|held| held.push((key.into(), text.into())));
        fault.into_iter().for_each(super::fault::report);
    }
}

pub fn remove(key: &str) {
    begin_change(key);
    device::remove(key);
}

/// Every key that starts with `start`, in no order.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys: Vec<String> =
        HELD.with_borrow(|held| held.iter().map(|slot| slot.0.clone()).collect());
    let held = keys.len();
    for key in device::keys() {
        keys.extend(Some(key).filter(|key| !keys[..held].contains(key)));
    }
    keys.retain(|key| key.starts_with(start));
    keys
}

fn begin_change(key: &str) {
    #[cfg(target_arch = "wasm32")]
    mirror::follow();
    HELD.with_borrow_mut(|held| held.retain(|slot| slot.0 != key));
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
