//! The keys, and what each does.

use leptos::prelude::*;

use super::layout::Fact;
use crate::text::{text, use_i18n};

#[component]
pub fn KeyList() -> impl IntoView {
    let i18n = use_i18n();
    let keys = vec![
        (text!(i18n, keys.move_keys), text!(i18n, keys.move_does)),
        (text!(i18n, keys.edge_keys), text!(i18n, keys.edge_does)),
        (text!(i18n, keys.activate_keys), text!(i18n, keys.activate_does)),
        (text!(i18n, keys.flag_keys), text!(i18n, keys.flag_does)),
        (text!(i18n, keys.around_keys), text!(i18n, keys.around_does)),
        (text!(i18n, keys.hint_keys), text!(i18n, keys.hint_does)),
        (text!(i18n, keys.odds_keys), text!(i18n, keys.odds_does)),
        (text!(i18n, keys.undo_keys), text!(i18n, keys.undo_does)),
        (text!(i18n, keys.pause_keys), text!(i18n, keys.pause_does)),
        (text!(i18n, keys.new_keys), text!(i18n, keys.new_does)),
        (text!(i18n, keys.retry_keys), text!(i18n, keys.retry_does)),
        (text!(i18n, keys.zoom_keys), text!(i18n, keys.zoom_does)),
        (text!(i18n, keys.step_keys), text!(i18n, keys.step_does)),
    ];
    view! {
        <dl class="keys">
            {keys.into_iter().map(|(name, value)| view! { <Fact name value /> }).collect_view()}
        </dl>
    }
}
