//! A choice from a list that drops down.

use leptos::prelude::*;

#[component]
pub fn Select(
    label: Signal<String>,
    /// Each value, with its words.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(into)] chosen: Signal<String>,
    #[prop(into)] on_pick: Callback<String>,
) -> impl IntoView {
    let option = move |(value, label): (String, String)| {
        let own = value.clone();
        view! { <option value=value label=label prop:selected=move || *chosen.read() == own /> }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change:target=move |event| on_pick.run(event.target().value())>
                <For each=move || options.get() key=Clone::clone children=option />
            </select>
        </label>
    }
    .into_any()
}
