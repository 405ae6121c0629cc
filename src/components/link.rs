//! Links to the site's own pages.

use leptos::prelude::*;
use ninesquare_player::address::Address;

use super::icons::Icon;
use crate::providers::navigator::use_navigator;

/// A link that looks like a button.
#[component]
pub fn Link(
    to: Address,
    #[prop(into)] label: Signal<String>,
    /// A second, smaller line.
    #[prop(optional, into)]
    detail: Option<Signal<String>>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] class: &'static str,
    /// Its `data-action`.
    #[prop(optional)]
    action: Option<&'static str>,
) -> impl IntoView {
    view! {
        <a href=use_href(to) class=["button ", class].concat() data-action=action>
            {icon.map(|path| view! { <Icon path /> })}
            <span>{label}</span>
            {detail.map(|detail| view! { <small>{detail}</small> })}
        </a>
    }
    .into_any()
}

/// The target of a plain `<a>`, which the navigator follows. The router's `<A>` is not used: it marks
/// every level and every day as the current page, and leaves memory behind on each page.
pub fn use_href(to: Address) -> Signal<String> {
    let navigator = use_navigator();
    Signal::derive(move || navigator.href(&to))
}
