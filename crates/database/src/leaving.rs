//! Letting go of the database when the page is left.
//!
//! WebKit freezes a page that Back may return to, with its transactions open, and the next page
//! would wait for them for ever. To abort them loses nothing: a record stays in the outbox until it
//! is committed.

use std::cell::{Cell, RefCell};

use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{IdbTransaction, Window};

thread_local! {
    static WORK: Work = Work::watching_the_page();
}

#[derive(Default)]
struct Work {
    transactions: RefCell<Vec<IdbTransaction>>,
    is_away: Cell<bool>,
    was_cut_short: Cell<bool>,
}

/// Takes charge of a new transaction. If the page has been left, it is aborted at once.
pub(crate) fn watch(transaction: &IdbTransaction) {
    WORK.with(|work| {
        work.transactions.borrow_mut().retain(is_open);
        work.transactions.borrow_mut().push(transaction.clone());
        if work.is_away.get() {
            work.abort();
        }
    });
}

/// A transaction tells that it has ended only by refusing its stores.
fn is_open(transaction: &IdbTransaction) -> bool {
    let name = transaction.object_store_names().item(0);
    name.is_some_and(|name| transaction.object_store(&name).is_ok())
}

impl Work {
    fn watching_the_page() -> Work {
        listen("pagehide", |work, _| {
            work.is_away.set(true);
            work.abort();
        });
        listen("pageshow", |work, window| {
            work.is_away.set(false);
            // Whatever waited for that work has been given an error, so the page starts afresh.
            if work.was_cut_short.take() {
                let _ = window.location().reload();
            }
        });
        Work::default()
    }

    fn abort(&self) {
        for transaction in self.transactions.take() {
            if transaction.abort().is_ok() {
                self.was_cut_short.set(true);
            }
        }
    }
}

/// Listens for as long as the page lives. A worker has no page.
fn listen(event: &str, handle: fn(&Work, &Window)) {
    let Some(window) = web_sys::window() else { return };
    let page = window.clone();
    let listener = Closure::<dyn Fn(JsValue)>::new(move |_| WORK.with(|work| handle(work, &page)));
    let listener = listener.into_js_value();
    let _ = window.add_event_listener_with_callback(event, listener.unchecked_ref());
}
