//! A choice among categories, of which there may be many.

use leptos::prelude::*;
use ninesquare_player::game::source::Category;

use crate::text::{names, text, use_i18n};

#[component]
pub fn CategorySelect(
    #[prop(into)] categories: Signal<Vec<Category>>,
    /// Whether "All" is an option, which is `None`.
    #[prop(optional)]
    offers_all: bool,
    #[prop(into)] chosen: Signal<Option<Category>>,
    #[prop(into)] on_pick: Callback<Option<Category>>,
) -> impl IntoView {
    let i18n = use_i18n();
    let option = move |category: Option<Category>| {
        let label = category.map_or_else(
            || text!(i18n, records.all),
            |it| i18n.text(move |locale| names::category(locale, it)),
        );
        let value = category.map(|it| it.to_string()).unwrap_or_default();
        view! { <option value=value label=label prop:selected=move || chosen.get() == category /> }
    };
    let options = move || {
        offers_all.then_some(None).into_iter().chain(categories.get().into_iter().map(Some))
    };
    view! {
        <label class="field">
            <span>{text!(i18n, records.category)}</span>
            <select on:change:target=move |event| on_pick.run(event.target().value().parse().ok())>
                <For each=options key=|&category| category children=option />
            </select>
        </label>
    }
    .into_any()
}
