//! The root of the page: it shows the scene that the address names, in the player's settings.

use leptos::prelude::*;
use leptos_router::components::Router;
use web_sys::Event;

use super::browser::{events::listen, find, set_attribute, spawn};
use super::components::overlays::Overlays;
use super::live::{dynamic, effect};
use super::state::{app, close_dialog, reload_settings, settings};
use super::store::history;
use super::text::Lang;
use super::{exchange, navigation, scenes};

/// Starts the app in the page's body.
pub fn mount() {
    navigation::refuse_overlong_address();
    let base = navigation::base().trim_end_matches('/').to_owned();
    mount_to_body(move || view! { <Router base><Root /></Router> });
    find("#loading").inspect(|screen| screen.remove());
}

#[component]
fn Root() -> AnyView {
    let lang = app().lang;
    effect(move || {
        let Some(page) = document().document_element() else { return };
        let tag = if lang.get() == Lang::Zh { "zh-Hans" } else { "en" };
        set_attribute(&page, "lang", Some(tag));
        set_attribute(&page, "data-theme", Some(settings().theme.key()));
        set_attribute(&page, "data-cell-size", Some(settings().cell_size.key()));
    });
    listen(&window(), "storage", |_: Event| reload_settings());
    exchange::accept_drops_and_pastes();
    spawn(history::flush());

    let visits = navigation::follow();
    let scene = dynamic(move || {
        visits.with(|_| ());
        close_dialog();
        navigation::settle_focus();
        untrack(|| scenes::show(navigation::current_route()))
    });
    vec![scene, view! { <Overlays /> }.into_any()].into_any()
}
