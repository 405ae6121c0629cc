//! What every page shares. Each is a context, with a `use_` function that finds it.

pub mod history;
pub mod inbox;
pub mod navigator;
pub mod notices;
pub mod presses;
pub mod replays;
pub mod settings;
pub mod sharing;
pub mod storage;
pub mod transfers;
pub mod worker;

use leptos::prelude::*;
use leptos_meta::{Html, provide_meta_context};
use ninesquare_player::language::Language;

use crate::text::use_i18n;

/// Provides every context, each after those that it uses, and puts the settings on the page.
#[component]
pub fn Providers(children: Children) -> impl IntoView {
    provide_meta_context();
    storage::provide();
    navigator::provide();
    settings::provide();
    notices::provide();
    worker::provide();
    history::provide();
    sharing::provide();
    transfers::provide();
    replays::provide();
    inbox::provide();
    presses::provide();

    let (i18n, settings) = (use_i18n(), settings::use_settings());
    view! {
        <Html
            {..}
            lang=move || if i18n.language() == Language::Zh { "zh-Hans" } else { "en" }
            data-theme=move || { <&str>::from(settings.get().theme) }
            data-cell-size=move || { <&str>::from(settings.get().cell_size) }
        />
        {children()}
    }
}
