//! Moving between pages, under whatever base path the site is served from.

use leptos::ev;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;
use leptos_router::location::{Location, State};
use leptos_use::use_event_listener;
use ninesquare_player::address::{Address, Page, Query, sealed};
use ninesquare_player::json::Stored;
use ninesquare_player::language::Language;
use ninesquare_player::profile::Bookmark;
use ninesquare_player::save::Save;
use wasm_bindgen::JsValue;

use crate::browser::address;
use crate::lasting::lasting;

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

#[derive(Clone, Copy)]
pub struct Navigator {
    navigate: StoredValue<Navigate, LocalStorage>,
    location: StoredValue<Location>,
    /// The language that the first address asked for. Links pass it on until the player picks one.
    pub link_language: RwSignal<Option<Language>>,
    /// Whether the next change of address is only a new name for the page on show.
    is_renaming: StoredValue<bool>,
    /// Fires when the address on show is asked for anew.
    pub repeated: Trigger,
    visits: StoredValue<u32>,
}

pub fn use_navigator() -> Navigator {
    expect_context()
}

pub(super) fn provide() {
    let [_, query, _] = address::parts();
    let navigator = Navigator {
        navigate: StoredValue::new_local(Box::new(use_navigate())),
        location: StoredValue::new(leptos_router::hooks::use_location()),
        link_language: RwSignal::new(Query::new(&query, "").ok().and_then(Query::language)),
        is_renaming: StoredValue::new(false),
        repeated: Trigger::new(),
        visits: StoredValue::new(0),
    };
    provide_context(navigator);
    // The router adds no entry for the address that it last went to, and does not always see that
    // Back has left it. So it is told where each Back and Forward has landed.
    let _ = use_event_listener(window(), ev::popstate, move |_| {
        navigator.replace(&address::parts().concat(), address::state());
    });
}

impl Navigator {
    /// A link's target.
    pub fn href(self, to: &Address) -> String {
        address::base() + &to.to_link(lasting(self.link_language).get())
    }

    /// Whether an address has the path of the page on show.
    pub fn is_on(self, address: &Address) -> bool {
        let path = self.location.read_value().pathname.get_untracked();
        path.trim_end_matches('/')
            == (address::base() + Page::from(address).path()).trim_end_matches('/')
    }

    /// The whole address, to hand to someone else.
    pub fn link(self, to: &Address) -> String {
        sealed(location().origin().unwrap_or_default() + &address::base() + &to.to_link(None))
    }

    pub fn go(self, to: &Address) {
        self.push(&untrack(|| self.href(to)), JsValue::NULL);
    }

    /// Goes to a page whose [`Navigator::state`] is this value.
    pub fn go_with(self, to: &Address, state: &impl Stored) {
        self.push(&untrack(|| self.href(to)), state.to_json().into());
    }

    /// Goes to what follows the base path in a link, which the page there reads or refuses.
    pub fn follow(self, link: &str) {
        self.push(&(address::base() + link), JsValue::NULL);
    }

    /// Changes the address and keeps the page.
    pub fn rename(self, to: &Address) {
        self.rename_to(&untrack(|| self.href(to)));
    }

    /// Stops passing on the language of the first address, and takes it out of this one.
    pub fn drop_link_language(self) {
        let [path, query, fragment] = address::parts();
        if let Ok(query) = Query::new(&query, "")
            && query.language().is_some()
        {
            self.rename_to(&[path, query.without("lang"), fragment].concat());
        }
        self.link_language.set(None);
    }

    fn rename_to(self, href: &str) {
        if href != address::parts().concat() {
            self.is_renaming.set_value(true);
            self.replace(href, address::state());
        }
    }

    fn push(self, href: &str, state: JsValue) {
        if href == address::parts().concat() {
            address::set_state(&state);
            return self.repeated.notify();
        }
        let options = NavigateOptions {
            resolve: false,
            state: State::new(Some(state)),
            ..Default::default()
        };
        self.navigate.read_value()(href, options);
    }

    fn replace(self, href: &str, state: JsValue) {
        let state = State::new(Some(state));
        self.navigate.read_value()(
            href,
            NavigateOptions { resolve: false, replace: true, scroll: false, state },
        );
    }

    /// Whether the change of address that has just been made was a [`Navigator::rename`].
    pub fn take_renaming(self) -> bool {
        std::mem::take(&mut self.is_renaming.write_value())
    }

    pub fn count_visit(self) {
        *self.visits.write_value() += 1;
    }

    /// Whether the page on show is the one that the browser loaded.
    pub fn is_first_visit(self) -> bool {
        self.visits.get_value() <= 1
    }

    /// The game that this entry of the browser's history last showed.
    pub fn bookmark(self) -> Option<Bookmark> {
        Some(Bookmark { save: self.state::<Save>()?, is_reload: self.is_first_visit() })
    }

    /// What this entry of the browser's history holds, if it is a `T`.
    pub fn state<T: Stored>(self) -> Option<T> {
        // For a link to another path, the router adds the entry only once its page is built.
        let [path, ..] = address::parts();
        let has_entry = self.location.read_value().pathname.get_untracked() == path;
        T::from_json(&address::state().as_string().filter(|_| has_entry)?).ok()
    }

    pub fn set_bookmark(self, state: &impl Stored) {
        address::set_state(&state.to_json().into());
    }
}
