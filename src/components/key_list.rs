//! The keys, and what each does.

use leptos::prelude::*;
use ninesquare_player::settings::Settings;

use super::layout::Fact;
use crate::providers::settings::use_settings;
use crate::text::{td_string, use_i18n};

/// It lists only the keys that are switched on.
#[component]
pub fn KeyList() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    move || {
        let (locale, Settings { letter_keys, pointer_keys, .. }) = (i18n.locale(), settings.get());
        let keys = [
            ("", "← ↑ → ↓", td_string!(locale, keys.move_does)),
            ("", td_string!(locale, keys.edge_keys), td_string!(locale, keys.edge_does)),
            ("", td_string!(locale, keys.activate_keys), td_string!(locale, keys.activate_does)),
            ("F", "Shift+Enter", td_string!(locale, keys.flag_does)),
            (if pointer_keys { "D F" } else { "" }, "", td_string!(locale, keys.pointer_does)),
            ("A", "", td_string!(locale, keys.around_does)),
            ("H J", "", td_string!(locale, keys.hint_does)),
            ("O", "", td_string!(locale, keys.odds_does)),
            ("U", "", td_string!(locale, keys.undo_does)),
            ("P", "", td_string!(locale, keys.pause_does)),
            ("N", "F2", td_string!(locale, keys.new_does)),
            ("R", "F3", td_string!(locale, keys.retry_does)),
            ("+ − 0", "", td_string!(locale, keys.zoom_does)),
            (",\u{a0}.", "", td_string!(locale, keys.step_does)),
        ];
        let fact = move |(letters, other, does): (&str, &str, &'static str)| {
            let is_on = |key: &&str| !key.is_empty();
            let all = letters.split(' ').filter(|_| letter_keys).chain([other]).filter(is_on);
            let name = all.collect::<Vec<_>>().join(td_string!(locale, common.comma));
            (!name.is_empty()).then(|| view! { <Fact name value=does.to_owned() /> })
        };
        view! { <dl class="keys">{keys.into_iter().filter_map(fact).collect_view()}</dl> }
    }
}
