//! Small pieces of structure that many pages share.

use leptos::prelude::*;

#[component]
pub fn Card(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <section class="card">
            <h2>{title}</h2>
            {children()}
        </section>
    }
    .into_any()
}

/// A name with its value, in a `<dl>`.
#[component]
pub fn Fact(
    #[prop(into)] name: Signal<String>,
    #[prop(into)] value: Signal<String>,
) -> impl IntoView {
    view! {
        <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
        </div>
    }
    .into_any()
}

/// A live region: a screen reader says what is added to it.
#[component]
pub fn LiveRegion(#[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class=class role="status" aria-atomic="false">
            {children()}
        </div>
    }
    .into_any()
}

/// An error, in the place that it is about.
#[component]
pub fn Alert(#[prop(into)] message: Signal<String>) -> impl IntoView {
    view! {
        <p class="error" role="alert">
            {message}
        </p>
    }
    .into_any()
}
