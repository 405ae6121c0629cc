//! Moving between scenes, under whatever base path the site is served from.

use std::cell::{Cell, OnceCell, RefCell};

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use wasm_bindgen::JsValue;
use web_sys::{MouseEvent, Url};

use super::browser::events::{closest, listen};
use super::browser::focus_soon;
use super::routes::{LinkError, MAX_QUERY, Route};
use super::state::{app, close_dialog};
use super::text::Lang;

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

thread_local! {
    static BASE: String = base_url().map_or_else(|| "/".to_owned(), |url| url.pathname());
    static ROUTER: OnceCell<(Navigate, Trigger)> = const { OnceCell::new() };
    /// The address that the scene on show stands for.
    static SHOWN: RefCell<String> = const { RefCell::new(String::new()) };
    static VISITS: Cell<usize> = const { Cell::new(0) };
    static OVERLONG: Cell<bool> = const { Cell::new(false) };
}

fn base_url() -> Option<Url> {
    Url::new(&document().base_uri().ok()??).ok()
}

/// The site's path, which ends in a slash.
pub fn base() -> String {
    BASE.with(String::clone)
}

/// The path, the query and the fragment, each with its leading mark.
fn address() -> [String; 3] {
    let here = location();
    [here.pathname(), here.search(), here.hash()].map(Result::unwrap_or_default)
}

/// The router reads parameters in quadratic time, so an overlong query must be gone before it starts.
pub fn refuse_overlong_address() {
    let [path, query, _] = address();
    if query.len() > MAX_QUERY + 1 {
        OVERLONG.set(true);
        write_history(&path, false);
    }
}

pub fn current_route() -> Result<Route, LinkError> {
    if OVERLONG.take() {
        return Err(LinkError::TooLong);
    }
    let [path, query, fragment] = address();
    let path = path.strip_prefix(base().trim_end_matches('/')).ok_or(LinkError::NotFound)?;
    Route::parse(path, query.trim_start_matches('?'), fragment.trim_start_matches('#'))
}

/// Follows links and the browser's buttons. The number goes up whenever a new scene is due.
pub fn follow() -> Memo<usize> {
    let (here, pushed) = (use_location(), Trigger::new());
    ROUTER.with(|router| drop(router.set((Box::new(use_navigate()), pushed))));
    listen(&document(), "click", follow_link);
    Memo::new(move |_| {
        // A memo tells of a change only if it has been read since its last one.
        for part in [here.pathname, here.search, here.hash] {
            part.with(|_| ());
        }
        pushed.track();
        let now = address().concat();
        VISITS.set(VISITS.get() + usize::from(SHOWN.replace(now.clone()) != now));
        VISITS.get()
    })
}

/// Puts the focus on a new scene's board, or else on its title. A page that has just loaded leaves
/// the focus to the browser.
pub fn settle_focus() {
    if VISITS.get() > 1 {
        focus_soon(&[".curtain button", ".own [tabindex=\"0\"]", "h1"]);
    }
}

fn follow_link(event: MouseEvent) {
    let elsewhere = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
    let link = closest(&event, "a[href]:not([download])").filter(|_| !elsewhere);
    if let Some(target) = link.and_then(|link| link.get_attribute("href")) {
        event.prevent_default();
        push(&target);
    }
}

/// A link's target. A language that came in the address is passed on.
pub fn href(route: &Route) -> String {
    base() + &route.address(app().link_lang.get().map(Lang::code))
}

/// The whole address, to hand to someone else.
pub fn link_to(route: &Route) -> String {
    location().origin().unwrap_or_default() + &base() + &route.address(None)
}

pub fn go(route: &Route) {
    push(&href(route));
}

/// Follows a whole address if it is one of this site's. An installed app has no address bar.
pub fn go_to_own(link: &str) -> bool {
    let rest = link.strip_prefix(&link_to(&Route::Menu));
    let readable = |rest: &&str| rest.split('#').next().is_some_and(|it| it.len() <= MAX_QUERY);
    rest.filter(readable).inspect(|rest| push(&(base() + rest))).is_some()
}

/// Changes the address and keeps the scene.
pub fn rename(route: &Route) {
    replace(&href(route));
}

pub fn drop_language() {
    let [path, query, fragment] = address();
    let pairs = query.trim_start_matches('?').split('&');
    let kept: Vec<&str> = pairs.filter(|pair| !pair.starts_with("lang=")).collect();
    let query = kept.join("&");
    replace(&[path.as_str(), if query.is_empty() { "" } else { "?" }, &query, &fragment].concat());
}

fn push(target: &str) {
    close_dialog();
    app().error.set(None);
    app().handed.set_value(None);
    // The router's own push skips an address that it has seen last, even after Back has left it.
    write_history(target, target != address().concat());
    SHOWN.take();
    tell_router(target);
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

fn replace(target: &str) {
    write_history(target, false);
    SHOWN.set(address().concat());
    tell_router(target);
}

fn write_history(target: &str, new_entry: bool) {
    let Ok(history) = window().history() else { return };
    let _ = if new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(target))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(target))
    };
}

fn tell_router(target: &str) {
    let options =
        NavigateOptions { resolve: false, replace: true, scroll: false, ..Default::default() };
    ROUTER.with(|router| {
        if let Some((navigate, pushed)) = router.get() {
            navigate(target, options);
            pushed.notify();
        }
    });
}
