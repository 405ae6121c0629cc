//! Links to the site's own pages.

use leptos::prelude::*;
use leptos_router::components::A;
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
        <Anchor to attr:class=["button ", class].concat() attr:data-action=action>
            {icon.map(|path| view! { <Icon path /> })}
            <span>{label}</span>
            {detail.map(|detail| view! { <small>{detail}</small> })}
        </Anchor>
    }
    .into_any()
}

/// A plain link.
///
/// `<A>` marks a link as the current page by its path alone, so a screen reader would call every
/// level and every day of the calendar current. A link to this path with other parameters is
/// therefore a bare `<a>`, which the router follows just the same.
#[component]
pub fn Anchor(to: Address, children: Children) -> impl IntoView {
    let navigator = use_navigator();
    let is_this_path = navigator.is_on(&to);
    let href = Signal::derive(move || navigator.href(&to));
    if is_this_path {
        view! { <a href=href>{children()}</a> }.into_any()
    } else {
        view! {
            <A href=move || href.get() exact=true>
                {children()}
            </A>
        }
        .into_any()
    }
}
