//! What every page shares. Each is a context, with a `use_` function that finds it.

mod default_deal;
pub mod history;
pub mod inbox;
pub mod navigator;
pub mod notices;
pub mod presses;
pub mod profile;
pub mod replays;
pub mod settings;
pub mod sharing;
pub mod transfers;
pub mod worker;

use leptos::prelude::*;
use leptos_meta::{Html, provide_meta_context};

use crate::text::{Locale, use_i18n};

/// Provides every context, each after those that it uses, and puts the settings on the page.
#[component]
pub fn Providers(
    /// The language to begin in.
    locale: Locale,
    children: ChildrenFn,
) -> impl IntoView {
    provide_meta_context();
    profile::provide();
    navigator::provide();
    settings::provide(locale);
    notices::provide();
    worker::provide();
    history::provide();
    sharing::provide();
    transfers::provide();
    replays::provide();
    inbox::provide();
    presses::provide();

    let is_ready = default_deal::use_known_deal();
    let (i18n, settings) = (use_i18n(), settings::use_settings());
    view! {
        <Html
            {..}
            lang=move || i18n.language().name_and_tag().1
            data-theme=move || { <&str>::from(settings.get().theme) }
            data-cell-size=move || { <&str>::from(settings.get().cell_size) }
        />
        <Show when=move || is_ready.get()>{children()}</Show>
    }
}
