//! What surrounds every scene: the title, the way back, and the language switch.

use leptos::prelude::*;
use web_sys::Event;

use super::controls::{Button, Link};
use super::icons;
use super::overlays::{Notices, show_keys};
use crate::app::input::keys::Key;
use crate::app::live::{Words, effect};
use crate::app::routes::Route;
use crate::app::state::{app, choose_language};
use crate::app::tag::tag;
use crate::app::text::{Lang, common as t};

/// `kind` is its class. The menu has no way back, and tic-tac-toe has its own under the board.
pub fn page(kind: &'static str, title: Words, children: Vec<AnyView>) -> AnyView {
    let heading = title.clone();
    effect(move || {
        let title = if kind == "menu" { t::TITLE.now() } else { t::PAGE.with(&[&title.get()]) };
        document().set_title(&title);
    });
    let back = !matches!(kind, "menu" | "noughts");
    let back = back.then(|| {
        view! { <Link to=Route::Menu label=t::MENU icon=icons::BACK action="menu" class="back" /> }.into_any()
    });
    let other = || if app().lang.get() == Lang::En { Lang::Zh } else { Lang::En };
    let language = tag("button", "button language")
        .set("type", "button")
        .live("lang", move || other().code().to_owned())
        .text(t::OTHER_LANGUAGE)
        .on("click", move |_: Event| choose_language(other()));
    let keys = view! { <Button label=t::KEYS icon=icons::KEYS class="bare for-keys" key=Key::List press=show_keys /> };
    let header = tag("header", "")
        .children(back.into_iter().collect())
        .child(tag("h1", "").set("tabindex", "-1").text(heading))
        .child(tag("div", "row").with(keys.into_any()).child(language));
    tag("div", &["page ", kind].concat())
        .child(header)
        .with(view! { <Notices /> }.into_any())
        .child(tag("main", "").children(children))
        .into_any()
}
