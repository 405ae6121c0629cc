//! A button, with its icon and its key.

use leptos::prelude::*;
use ninesquare_player::input::keys::Key;

use super::icons::Icon;
use crate::hooks::keys::use_shortcut;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] icon: Option<Signal<&'static str>>,
    /// `primary`, `danger`, or `bare` for the icon alone.
    #[prop(optional)]
    class: &'static str,
    /// Its `data-action`.
    #[prop(optional)]
    action: Option<&'static str>,
    /// A key that presses it from anywhere on the page.
    #[prop(optional)]
    key: Option<Key>,
    /// Makes it a switch.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    #[prop(optional, into)] enabled: Option<Signal<bool>>,
) -> impl IntoView {
    // It is never `disabled`, which would drop the focus when a press disables it.
    let is_idle = move || enabled.is_some_and(|enabled| !enabled.get());
    let press = Callback::new(move |()| {
        if !is_idle() {
            on_press.run(());
        }
    });
    if let Some(key) = key {
        use_shortcut(key, press);
    }
    view! {
        <button
            type="button"
            class=["button ", class].concat()
            title=move || class.contains("bare").then(|| label.get())
            data-action=action
            data-key=key.map(<&str>::from)
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            aria-disabled=move || is_idle().to_string()
            on:click=move |_| press.run(())
        >
            {icon.map(|path| view! { <Icon path /> })}
            <span>{label}</span>
        </button>
    }
    .into_any()
}
