//! Radio buttons, check boxes and sliders.

use leptos::prelude::*;

use crate::text::{Locale, use_i18n};

/// One of a few options, side by side.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    /// The name that its radio buttons share.
    name: &'static str,
    legend: Signal<String>,
    options: &'static [T],
    label: fn(Locale, T) -> &'static str,
    #[prop(into)] chosen: Signal<T>,
    #[prop(into)] on_pick: Callback<T>,
) -> impl IntoView {
    let i18n = use_i18n();
    let radio = move |&option: &T| {
        let label = i18n.text(move |locale| label(locale, option));
        let checked = Signal::derive(move || chosen.get() == option);
        let on_change = Callback::new(move |_| on_pick.run(option));
        view! { <Tick kind="radio" name label checked on_change /> }
    };
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            <div>{options.iter().map(radio).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

#[component]
pub fn Switch(
    label: Signal<String>,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! { <Tick kind="checkbox" label checked on_change /> }
}

#[component]
fn Tick(
    kind: &'static str,
    #[prop(optional)] name: Option<&'static str>,
    label: Signal<String>,
    checked: Signal<bool>,
    on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class=kind>
            <input
                type=kind
                name=name
                prop:checked=checked
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            <span>{label}</span>
        </label>
    }
    .into_any()
}

#[component]
pub fn Slider(
    label: Signal<String>,
    #[prop(optional)] min: usize,
    max: usize,
    #[prop(default = 1)] step: usize,
    #[prop(into)] value: Signal<usize>,
    /// The value in words.
    value_text: Signal<String>,
    #[prop(into)] on_input: Callback<usize>,
) -> impl IntoView {
    view! {
        <label class="slider">
            <span>{label}</span>
            <span aria-hidden="true">{value_text}</span>
            <input
                type="range"
                min=min.to_string()
                max=max.to_string()
                step=step.to_string()
                aria-valuetext=value_text
                prop:value=move || value.get().to_string()
                on:input=move |event| on_input.run(event_target_value(&event).parse().unwrap_or(min))
            />
        </label>
    }
    .into_any()
}
