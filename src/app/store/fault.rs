//! What can go wrong with stored data, and how the player gets to know.

use std::cell::RefCell;
use std::rc::Rc;

use crate::engine::minesweeper::formats::GameError;

/// A kind of stored data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Settings,
    /// Games in progress, of either kind.
    Games,
    /// Finished games of Minesweeper.
    History,
    /// The running scores of tic-tac-toe.
    Scores,
}

/// Something that the player should be told about their data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The browser refuses to store it.
    Blocked(Part),
    /// There is no room for it.
    Full(Part),
    /// A stored value can't be read, and was left as it is.
    Damaged(Part),
    /// A later version wrote a stored value, and it was left as it is.
    Newer(Part),
}

/// Why one value can't be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// This field is missing, or holds what it may not.
    Field(&'static str),
    /// Its version is a later one.
    Newer,
    /// Its game does not decode.
    Game(GameError),
}

impl Flaw {
    pub(super) fn report(self, part: Part) {
        let is_newer = matches!(self, Flaw::Newer | Flaw::Game(GameError::Newer));
        report(if is_newer { Fault::Newer(part) } else { Fault::Damaged(part) });
    }
}

type Listener = Rc<dyn Fn(Fault)>;

thread_local! {
    static REPORTED: RefCell<Vec<Fault>> = const { RefCell::new(Vec::new()) };
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

/// Calls `listener` once for each distinct fault in the page's life, earlier ones included.
pub fn on_fault(listener: impl Fn(Fault) + 'static) {
    REPORTED.with_borrow(Vec::clone).into_iter().for_each(&listener);
    LISTENER.set(Some(Rc::new(listener)));
}

pub(super) fn report(fault: Fault) {
    if !REPORTED.with_borrow(|reported| reported.contains(&fault)) {
        REPORTED.with_borrow_mut(|reported| reported.push(fault));
        if let Some(listener) = LISTENER.with_borrow(Option::clone) {
            listener(fault);
        }
    }
}

/// The fault behind an exception that a write threw.
#[cfg(target_arch = "wasm32")]
pub(super) fn of_exception(exception: &wasm_bindgen::JsValue, part: Part) -> Fault {
    match super::json::Json(exception.clone()).get("name").as_text().as_deref() {
        Some("QuotaExceededError") => Fault::Full(part),
        Some("VersionError") => Fault::Newer(part),
        _ => Fault::Blocked(part),
    }
}
