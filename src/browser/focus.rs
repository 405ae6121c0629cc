//! Moving the focus.
//!
//! It never waits for a frame or a timer: on a slow device the next key would come first.

use leptos::prelude::{document, untrack};
use leptos::task::{spawn_local, tick};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// The tab stop of the board that is being played.
pub const BOARD: &str = ".own [tabindex=\"0\"]";

/// Runs `then` once the views have caught up with the signals that were just written. The page may
/// have gone by then.
pub fn after_render(then: impl FnOnce() + 'static) {
    spawn_local(async {
        tick().await;
        untrack(then);
    });
}

/// The first element in `scope` that matches a CSS selector.
pub fn find(scope: &Element, selector: &str) -> Option<HtmlElement> {
    scope.query_selector(selector).ok()??.dyn_into().ok()
}

/// Focuses the first element that matches a CSS selector, and tells whether it took the focus.
pub fn focus_first(selector: &str) -> bool {
    let target = document().body().and_then(|body| find(&body, selector));
    target.is_some_and(|it| it.focus().is_ok() && document().active_element().as_ref() == Some(&it))
}

/// Whether the focus has fallen to the page, as it does when its element is removed.
pub fn is_lost() -> bool {
    document().active_element().is_none_or(|focused| focused.tag_name() == "BODY")
}

/// If the focus is lost, puts it on the dialog's title, or else the board, or else the page's title.
pub fn rescue() {
    let _ = is_lost() && ["dialog h2", BOARD, "h1"].into_iter().any(focus_first);
}
