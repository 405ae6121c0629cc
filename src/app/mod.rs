//! The app that players see.

#[allow(dead_code, unused_imports)]
pub(crate) mod store;
mod text;

/// Starts the app in the page's body.
#[cfg(target_arch = "wasm32")]
pub fn mount() {
    use leptos::prelude::*;
    mount_to_body(
        || view! { <leptos_router::components::Router><h1>"Ninesquare"</h1></leptos_router::components::Router> },
    );
}
