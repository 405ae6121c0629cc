//! The switch between digging and flagging.

use leptos::prelude::*;

use super::icons::{self, Icon};
use crate::providers::settings::use_settings;
use crate::text::{text, use_i18n};

/// Each tab has its own switch, and the last one to be set outlasts a reload.
pub fn use_flag_mode() -> RwSignal<bool> {
    let settings = use_settings();
    let is_flagging = RwSignal::new(settings.get_untracked().flag_mode);
    Effect::new(move || {
        if is_flagging.get() != settings.get_untracked().flag_mode {
            settings.update(|it| it.flag_mode = is_flagging.get_untracked());
        }
    });
    is_flagging
}

/// It shows both modes, with the one in use lit. With a mouse it shows only while it is on.
#[component]
pub fn FlagSwitch(is_flagging: RwSignal<bool>) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <button
            type="button"
            class="button flag-switch"
            data-action="flag-mode"
            aria-pressed=move || is_flagging.get().to_string()
            on:click=move |_| is_flagging.update(|it| *it = !*it)
        >
            <span aria-hidden="true">
                <Icon path=icons::DIG />
                {text!(i18n, minesweeper.dig_mode)}
            </span>
            <span>
                <Icon path=icons::FLAG />
                {text!(i18n, minesweeper.flag_mode)}
            </span>
        </button>
    }
    .into_any()
}
