//! Links, the visit that is under way, and what its entry of the browser's history holds.

use leptos::ev::{self, MouseEvent};
use leptos::prelude::*;
use ninesquare_player::address::{Address, Query, sealed};
use ninesquare_player::game::save::Save;
use ninesquare_player::profile::Bookmark;
use ninesquare_player::settings::language::Language;
use ninesquare_player::storage::json::Stored;

use super::entries::{Entries, Entry};
use super::visit::Visit;
use crate::browser::address;
use crate::hooks::keys::closest;
use crate::hooks::listener::use_listener;
use crate::shared::Shared;

#[derive(Clone, Copy)]
pub struct Navigator {
    pub visit: Shared<Visit>,
    /// The language that the first address asked for. Links pass it on until the player picks one.
    pub link_language: Shared<Option<Language>>,
    entries: Entries,
    /// The visit in which this copy was taken.
    taken_in: u32,
}

/// A page may outlive its visit by a moment. What it then writes is dropped, and never reaches the
/// next page's entry.
pub fn use_navigator() -> Navigator {
    let navigator: Navigator = expect_context();
    Navigator { taken_in: navigator.visit.read_untracked().number, ..navigator }
}

pub fn provide() {
    let (first, entries) = (Visit::here(0), Entries::new());
    let link_language = Shared::new(first.query().ok().and_then(Query::language));
    let navigator = Navigator { visit: Shared::new(first), link_language, entries, taken_in: 0 };
    provide_context(navigator);
    // It is added at once, so that the visit has changed by the time that the router hears of it.
    window_event_listener(ev::popstate, move |_| {
        entries.forget();
        navigator.visit.update(|visit| *visit = Visit::here(visit.number + 1));
    });
    use_listener(window(), ev::pagehide, move |_| entries.write_now());
    // The document hears of a click before the window, where the router would follow the link.
    use_listener(document(), ev::click, move |event| _ = navigator.follow_click(&event));
}

impl Navigator {
    /// A link's target.
    pub fn href(self, to: &Address) -> String {
        address::base() + &to.to_link(self.link_language.get())
    }

    /// Whether an address has the path of the page on show.
    pub fn is_on(self, address: &Address) -> bool {
        self.visit.read_untracked().page == Some(address.page())
    }

    /// The whole address, to hand to someone else.
    pub fn link(self, to: &Address) -> String {
        sealed(location().origin().unwrap_or_default() + &address::base() + &to.to_link(None))
    }

    pub fn go(self, to: &Address) {
        self.entries.go(Entry { href: untrack(|| self.href(to)), state: None });
    }

    /// Goes to a page whose [`Navigator::state`] is this value.
    pub fn go_with(self, to: &Address, state: &impl Stored) {
        self.entries.go(Entry { href: untrack(|| self.href(to)), state: Some(state.to_json()) });
    }

    /// The same, for a click on a link there. One that opens another tab is left to the browser.
    pub fn follow_with(self, event: &MouseEvent, to: &Address, state: &impl Stored) {
        if is_plain_click(event) {
            event.prevent_default();
            self.go_with(to, state);
        }
    }

    /// Goes to what follows the base path in a link, which the page there reads or refuses.
    pub fn follow(self, link: &str) {
        self.entries.go(Entry { href: address::base() + link, state: None });
    }

    /// A click with a key held, or on a link to the very address on show, goes nowhere here.
    fn follow_click(self, event: &MouseEvent) -> Option<()> {
        is_plain_click(event).then_some(())?;
        let href = closest(event, "a:not([target], [download])")?.get_attribute("href")?;
        let link = href.strip_prefix(&address::base())?;
        event.prevent_default();
        (href != self.entries.current().href).then(|| self.follow(link))
    }

    /// Changes the address and keeps the page.
    pub fn rename(self, to: &Address) {
        self.rewrite(|entry| entry.href = untrack(|| self.href(to)));
    }

    /// The same with more parameters, as a query with its mark.
    pub fn rename_with(self, to: &Address, query: &str) {
        let href = untrack(|| self.href(to));
        let href = match href.split_once('?') {
            Some((path, own)) if !query.is_empty() => format!("{path}{query}&{own}"),
            _ => href + query,
        };
        self.rewrite(|entry| entry.href = href);
    }

    /// Stops passing on the language of the first address, and takes it out of this one.
    pub fn drop_link_language(self) {
        self.entries.rewrite(|Entry { href, .. }| {
            let (rest, fragment) = href.split_once('#').unwrap_or((href, ""));
            let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
            if let Ok(query) = Query::new(query, fragment) {
                *href = path.to_owned() + &query.without("lang");
            }
        });
        self.link_language.set(None);
    }

    /// Whether the page on show is the one that the browser loaded.
    pub fn is_first_visit(self) -> bool {
        self.visit.read_untracked().number == 0
    }

    /// The game that this entry of the browser's history last showed.
    pub fn bookmark(self) -> Option<Bookmark> {
        Some(Bookmark { save: self.state::<Save>()?, is_reload: self.is_first_visit() })
    }

    /// What this entry of the browser's history holds, if it is a `T`.
    pub fn state<T: Stored>(self) -> Option<T> {
        T::from_json(&self.entries.current().state?).ok()
    }

    pub fn set_state(self, state: &impl Stored) {
        self.rewrite(|entry| entry.state = Some(state.to_json()));
    }

    fn rewrite(self, change: impl FnOnce(&mut Entry)) {
        if self.taken_in == self.visit.read_untracked().number {
            self.entries.rewrite(change);
        }
    }
}

fn is_plain_click(event: &MouseEvent) -> bool {
    let is_modified = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
    event.button() == 0 && !is_modified && !event.default_prevented()
}
