//! The keys, and what each does.

use leptos::prelude::*;
use ninesquare_player::settings::Settings;

use super::layout::Fact;
use crate::providers::settings::use_settings;
use crate::text::{say, use_i18n};

/// It lists only the keys that are switched on.
#[component]
pub fn KeyList() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    move || {
        let (locale, Settings { letter_keys, pointer_keys, .. }) = (i18n.locale(), settings.get());
        let keys = [
            ("", "← ↑ → ↓", say!(locale, keys.move_does)),
            ("", say!(locale, keys.edge_keys), say!(locale, keys.edge_does)),
            ("", say!(locale, keys.activate_keys), say!(locale, keys.activate_does)),
            ("F", "Shift+Enter", say!(locale, keys.flag_does)),
            (if pointer_keys { "D F" } else { "" }, "", say!(locale, keys.pointer_does)),
            ("A", "", say!(locale, keys.around_does)),
            ("H J", "", say!(locale, keys.hint_does)),
            ("W M", "", say!(locale, keys.thinking_does)),
            ("", "Esc", say!(locale, keys.put_down_does)),
            ("O", "", say!(locale, keys.odds_does)),
            ("U", "", say!(locale, keys.undo_does)),
            ("P", "", say!(locale, keys.pause_does)),
            ("N", "F2", say!(locale, keys.new_does)),
            ("R", "F3", say!(locale, keys.retry_does)),
            ("+ − 0", "", say!(locale, keys.zoom_does)),
            (",\u{a0}.", "", say!(locale, keys.step_does)),
        ];
        let fact = move |(letters, other, does): (&str, &str, &'static str)| {
            let is_on = |key: &&str| !key.is_empty();
            let all = letters.split(' ').filter(|_| letter_keys).chain([other]).filter(is_on);
            let name = all.collect::<Vec<_>>().join(say!(locale, common.comma));
            (!name.is_empty()).then(|| view! { <Fact name value=does.to_owned() /> })
        };
        view! { <dl class="keys">{keys.into_iter().filter_map(fact).collect_view()}</dl> }
    }
}
