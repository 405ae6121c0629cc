//! A copy of `localStorage` in the database, for when the browser is killed.
//!
//! Chromium holds changes to `localStorage` in memory for up to a minute, but writes a database
//! transaction out at once. Each copy has a number, which also goes in `localStorage`: a copy with a
//! higher number than the one there holds changes that were lost.

use std::cell::Cell;

use idb::TransactionMode::{self, ReadOnly, ReadWrite};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::archive::{self, MIRROR};
use super::json::{self, Json, Object};
use super::{Part, device};
use crate::app::browser::timers::later;

/// The key of the number in `localStorage`, and of the copy in the database.
const KEY: &str = "mirror";
/// A copy waits for the move to be painted, and serves every change made meanwhile.
const PAINTED_MS: u32 = 50;

thread_local! {
    static IS_STARTED: Cell<bool> = const { Cell::new(false) };
    /// No copy may replace the last one until that has been compared.
    static IS_COMPARED: Cell<bool> = const { Cell::new(false) };
    static IS_DUE: Cell<bool> = const { Cell::new(false) };
}

/// Once in the page's life, and without holding it up, looks for lost changes. If there are any,
/// they are put back and the page is loaded again.
pub fn start() {
    if IS_STARTED.replace(true) {
        return;
    }
    spawn_local(async {
        if restore().await.is_some() {
            web_sys::window().map(|window| window.location().reload());
        } else {
            IS_COMPARED.set(true);
            copy().await;
        }
    });
}

/// Notes that `localStorage` has changed.
pub fn follow() {
    if !IS_DUE.replace(true) && IS_COMPARED.get() {
        later(PAINTED_MS, Box::new(|| spawn_local(copy())));
    }
}

/// Drops the copy that is due, which would bring an erased database back.
pub fn cancel() {
    IS_DUE.set(false);
}

async fn open(mode: TransactionMode) -> Option<idb::ObjectStore> {
    archive::begin(&[MIRROR], mode).await.ok()?.object_store(MIRROR).ok()
}

/// A number that can't be read is left as it is, and then nothing is copied or restored.
fn number(text: String) -> Option<u64> {
    json::read(&text, |json| json.number("number")).ok()
}

/// Storage that has no number was cleared on purpose, and stays so.
async fn restore() -> Option<()> {
    let copy = Json(open(ReadOnly).await?.get(JsValue::from(KEY)).ok()?.await.ok()??);
    if number(copy.get(KEY).as_text()?)? <= number(device::get(KEY)?)? {
        return None;
    }
    device::replace_all(&copy);
    // Without its number, the page would be loaded again for ever.
    (device::get(KEY) == copy.get(KEY).as_text()).then_some(())
}

async fn copy() {
    if !IS_DUE.get() {
        return;
    }
    let store = open(ReadWrite).await;
    let last = device::get(KEY).map_or(Some(0), number);
    if let (true, Some(store), Some(last)) = (IS_DUE.take(), store, last)
        && device::set(KEY, &Object::new().value("number", &(last + 1)).finish(), Part::Games)
            .is_ok()
    {
        let _ = store.put(&device::all().0, Some(&KEY.into()));
    }
}
