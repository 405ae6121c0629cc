//! A copy of `localStorage` in the database, for when the browser is killed.
//!
//! Chromium holds changes to `localStorage` in memory for up to a minute, but writes a database
//! transaction out at once. Each copy has a number, which also goes in `localStorage`: a copy with a
//! higher number than the one there holds changes that were lost.

use gloo_timers::future::TimeoutFuture;
use idb::{ObjectStore, TransactionMode};
use js_sys::{Object, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use ninesquare_database::{self as database, MIRROR};
use ninesquare_player::storage::json::{ReadError, Stored};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};

use super::texts;

/// The key of the number in `localStorage`, and of the whole copy in the database. Each other row
/// there holds the text of one key that has changed since, or null.
pub(super) const KEY: &str = "mirror";
/// A copy waits for the move to be painted, and serves every change made meanwhile.
const PAINTED_MS: u32 = 50;
/// With more keys than this only the changes are copied, so that a move's cost stays flat.
const MAX_KEYS_AT_ONCE: u32 = 32;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Stamp {
    number: u64,
}

impl Stored for Stamp {
    type Fields = Stamp;

    fn to_fields(&self) -> Stamp {
        *self
    }

    fn from_fields(stamp: Stamp) -> Result<Stamp, ReadError> {
        Ok(stamp)
    }
}

#[derive(Default)]
struct State {
    /// The highest number known; `None` until the last copy has been compared, and may be replaced.
    number: Option<u64>,
    /// The keys that wait to be copied.
    changed: Vec<String>,
    /// Whether this page has made a whole copy, which its changes can build on.
    is_whole: bool,
}

#[derive(Clone, Copy)]
pub struct Mirror(StoredValue<State>);

impl Mirror {
    /// Looks for lost changes, without holding the page up. If there are any, they are put back and
    /// the page is loaded again.
    pub fn start() -> Mirror {
        let mirror = Mirror(StoredValue::default());
        spawn_local(async move {
            let copy = read().await.unwrap_or_default();
            let copied = number_in(text_in(&copy, KEY));
            // Storage that has no number was cleared on purpose, and stays so.
            let is_behind = number_in(texts::get(KEY)).is_some_and(|own| Some(own) < copied);
            if is_behind && restore(&copy, copied) {
                let _ = location().reload();
            } else {
                mirror.0.write_value().number = Some(copied.unwrap_or(0));
                mirror.note_uncopied(&copy);
                mirror.copy().await;
            }
        });
        mirror
    }

    /// The last page may have been left before it had copied its last change.
    fn note_uncopied(self, copy: &Object) {
        let is_uncopied = |key: &String| key != KEY && texts::get(key) != text_in(copy, key);
        if let Some(key) = keys_of_both(copy).find(is_uncopied) {
            // A page's first copy is a whole one, so any one key serves.
            self.note_change(&key);
        }
    }

    pub fn note_change(self, key: &str) {
        let mut state = self.0.write_value();
        if state.changed.is_empty() {
            spawn_local(async move {
                TimeoutFuture::new(PAINTED_MS).await;
                self.copy().await;
            });
        }
        if state.changed.iter().all(|known| known != key) {
            state.changed.push(key.into());
        }
    }

    /// Empties the database, and if that works has `erase_profile` empty `localStorage`.
    ///
    /// The games go in the same step that leaves an empty copy with a higher number. So a browser
    /// that is killed before it has lost nothing, and one killed after it finishes at the next start.
    pub async fn erase(self, erase_profile: impl FnOnce()) -> bool {
        let stamp = self.next_stamp();
        let last = self.0.write_value().number.take();
        let copy = Object::new();
        let _ = Reflect::set(&copy, &KEY.into(), &stamp.to_json().into());
        let is_erased = database::erase(&KEY.into(), &copy).await;
        if is_erased {
            erase_profile();
            texts::remove(KEY);
        }
        let number = if is_erased { stamp.number } else { last.unwrap_or(0) };
        self.0.set_value(State { number: Some(number), ..State::default() });
        // What is left has missed its copies meanwhile.
        texts::keys().iter().for_each(|key| self.note_change(key));
        is_erased
    }

    fn next_stamp(self) -> Stamp {
        let last = self.0.read_value().number.max(number_in(texts::get(KEY)));
        Stamp { number: last.unwrap_or(0).saturating_add(1) }
    }

    async fn copy(self) {
        let is_due = || self.0.with_value(|it| it.number.is_some() && !it.changed.is_empty());
        if !is_due() {
            return;
        }
        let store = open(TransactionMode::ReadWrite).await;
        if !is_due() {
            return;
        }
        let stamp = self.next_stamp();
        let mut state = self.0.write_value();
        let changed = std::mem::take(&mut state.changed);
        let Some(store) = store.filter(|_| texts::set(KEY, &stamp.to_json()).is_ok()) else {
            state.is_whole = false;
            return;
        };
        state.number = Some(stamp.number);
        if std::mem::replace(&mut state.is_whole, true) && texts::count() > MAX_KEYS_AT_ONCE {
            for key in changed.iter().map(String::as_str).chain([KEY]) {
                let _ = store.put(&entries([key.to_owned()]), Some(&format!("{KEY}:{key}").into()));
            }
        } else {
            let _ = store.clear();
            let _ = store.put(&entries(texts::keys()), Some(&KEY.into()));
        }
    }
}

async fn open(mode: TransactionMode) -> Option<ObjectStore> {
    database::begin(&[MIRROR], mode).await.ok()?.object_store(MIRROR).ok()
}

fn number_in(text: Option<String>) -> Option<u64> {
    Some(Stamp::from_json(&text?).ok()?.number)
}

/// An object with the text of each key; undefined for one that was removed.
fn entries(keys: impl IntoIterator<Item = String>) -> JsValue {
    let object = Object::new();
    for key in keys {
        let _ = Reflect::set(&object, &key.as_str().into(), &texts::get(&key).into());
    }
    object.into()
}

/// The whole copy, with the changes laid over it. Its row sorts before theirs.
async fn read() -> Option<Object> {
    let rows = open(TransactionMode::ReadOnly).await?.get_all(None, None).ok()?.await.ok()?;
    let rows = rows.iter().filter_map(JsCast::dyn_ref::<Object>);
    Some(rows.fold(Object::new(), |all, row| Object::assign(&all, row)))
}

fn text_in(copy: &Object, key: &str) -> Option<String> {
    Reflect::get(copy, &key.into()).ok()?.as_string()
}

fn keys_of_both(copy: &Object) -> impl Iterator<Item = String> {
    let copied = Object::keys(copy).into_iter().filter_map(|key| key.as_string());
    texts::keys().into_iter().chain(copied)
}

/// Puts a copy back, and tells whether its number is in place. Without that, the page would be
/// loaded again for ever.
fn restore(copy: &Object, number: Option<u64>) -> bool {
    for key in keys_of_both(copy) {
        match text_in(copy, &key) {
            Some(text) => _ = texts::set(&key, &text),
            None => texts::remove(&key),
        }
    }
    number_in(texts::get(KEY)) == number
}
