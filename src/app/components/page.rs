//! What surrounds every scene: the title, the way back, and the language switch.

use leptos::prelude::*;

use super::controls::{Button, Link};
use super::icons;
use super::overlays::{Notices, show_keys};
use crate::app::input::keys::Key;
use crate::app::live::{Words, effect, words};
use crate::app::routes::Route;
use crate::app::state::{app, choose_language};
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
        view! { <Link to=Route::Menu label=t::MENU icon=icons::BACK action="menu" class="back" /> }
    });
    let other = || if app().lang.get() == Lang::En { Lang::Zh } else { Lang::En };
    view! {
        <div class=format!("page {kind}")>
            <header>
                {back}
                <h1 tabindex="-1">{heading}</h1>
                <div class="row">
                    <Button
                        label=t::KEYS
                        icon=icons::KEYS
                        class="bare for-keys"
                        key=Key::List
                        press=show_keys
                    />
                    <button
                        type="button"
                        class="button language"
                        lang=words(move || other().code().to_owned())
                        on:click=move |_| choose_language(untrack(other))
                    >
                        {t::OTHER_LANGUAGE}
                    </button>
                </div>
            </header>
            <Notices />
            <main>{children}</main>
        </div>
    }
    .into_any()
}
