//! Buttons, links and form controls.

use leptos::prelude::*;

use super::icons;
use crate::app::browser::events::shortcut;
use crate::app::input::keys::Key;
use crate::app::live::{Handler, Live, Taker, Words, words};
use crate::app::navigation::href;
use crate::app::routes::Route;
use crate::app::text::Text;

#[component]
pub fn Button(
    #[prop(into)] label: Words,
    #[prop(into)] press: Handler,
    #[prop(optional)] icon: Option<&'static str>,
    /// An icon that takes its place while a condition holds.
    #[prop(optional)]
    other_icon: Option<(&'static str, Live<bool>)>,
    /// `primary`, `danger`, or `bare` for the icon alone.
    #[prop(optional)]
    class: &'static str,
    /// Its `data-action`.
    #[prop(optional)]
    action: Option<&'static str>,
    /// A key that presses it from anywhere in the scene.
    #[prop(optional)]
    key: Option<Key>,
    /// Makes it a switch.
    #[prop(optional, into)]
    on: Option<Live<bool>>,
    #[prop(optional, into)] enabled: Option<Live<bool>>,
) -> AnyView {
    // It is never `disabled`, which would drop the focus when a press disables it.
    let idle = Live::from(move || enabled.as_ref().is_some_and(|enabled| !enabled.get()));
    let unusable = idle.clone();
    let press = Handler::from(move || {
        if !idle.get() {
            press.run();
        }
    });
    if let Some(key) = key {
        shortcut(key, press.clone());
    }
    let title = label.clone();
    let icon = icon.map(|usual| {
        words(move || other_icon.as_ref().filter(|it| it.1.get()).map_or(usual, |it| it.0).into())
    });
    view! {
        <button
            type="button"
            class=format!("button {class}")
            data-action=action
            title=class.contains("bare").then(|| title.into_attribute_value())
            aria-pressed=on.map(|on| words(move || on.get().to_string()).into_attribute_value())
            aria-disabled=words(move || unusable.get().to_string())
            on:click=move |_| press.run()
        >
            {icon.map(icons::icon)}
            <span>{label}</span>
        </button>
    }
    .into_any()
}

/// A link that looks like a button.
#[component]
pub fn Link(
    to: Route,
    #[prop(into)] label: Words,
    /// A second, smaller line.
    #[prop(optional, into)]
    detail: Option<Words>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] class: &'static str,
    /// Its `data-action`.
    #[prop(optional)]
    action: Option<&'static str>,
) -> AnyView {
    let title = label.clone();
    view! {
        <a
            class=format!("button {class}")
            href=words(move || href(&to))
            data-action=action
            title=class.contains("bare").then(|| title.into_attribute_value())
        >
            {icon.map(|path| icons::icon(path.to_owned().into()))}
            <span>{label}" "{detail.map(|detail| view! { <small>{detail}</small> }.into_any())}</span>
        </a>
    }
    .into_any()
}

/// One of a few options, side by side.
#[component]
pub fn Choice(
    legend: Text,
    options: Vec<Words>,
    /// The place of the chosen option.
    #[prop(into)]
    chosen: Live<Option<usize>>,
    #[prop(into)] pick: Taker<usize>,
) -> AnyView {
    let option = |(place, label): (usize, Words)| {
        let (chosen, pick) = (chosen.clone(), pick.clone());
        let on = Live::from(move || chosen.get() == Some(place));
        tick("radio", legend.0, label, on, Taker::from(move |_| pick.run(place)))
    };
    let options: Vec<AnyView> = options.into_iter().enumerate().map(option).collect();
    view! { <fieldset class="choice"><legend>{legend}</legend><div>{options}</div></fieldset> }
        .into_any()
}

/// A [`Choice`] among `all`, each with its name.
pub fn choose<T: Copy + PartialEq + Sync>(
    legend: Text,
    all: &'static [T],
    name: fn(T) -> Text,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    pick: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let options = all.iter().map(|&option| name(option).into()).collect();
    let chosen = move || all.iter().position(|&option| option == chosen());
    view! { <Choice legend options chosen pick={move |place: usize| pick(all[place])} /> }
        .into_any()
}

#[component]
pub fn Switch(
    label: Text,
    #[prop(into)] on: Live<bool>,
    #[prop(into)] set: Taker<bool>,
) -> AnyView {
    tick("checkbox", label.0, label.into(), on, set)
}

fn tick(
    kind: &'static str,
    name: &'static str,
    label: Words,
    on: Live<bool>,
    set: Taker<bool>,
) -> AnyView {
    view! {
        <label class=kind>
            <input
                type=kind
                name=name
                prop:checked=move || on.get()
                on:change=move |event| set.run(event_target_checked(&event))
            />
            <span>{label}</span>
        </label>
    }
    .into_any()
}

#[component]
pub fn Slider(
    label: Text,
    /// The least value, the most, and the step.
    range: (usize, usize, usize),
    #[prop(into)] value: Live<usize>,
    /// The value in words.
    #[prop(into)]
    told: Words,
    #[prop(into)] set: Taker<usize>,
) -> AnyView {
    let (least, most, step) = range;
    view! {
        <label class="slider">
            <span>{label}</span>
            <span aria-hidden="true">{told.clone()}</span>
            <input
                type="range"
                min=least.to_string()
                max=most.to_string()
                step=step.to_string()
                aria-valuetext=told
                prop:value=move || value.get().to_string()
                on:input=move |event| event_target_value(&event).parse().into_iter().for_each(|it| set.run(it))
            />
        </label>
    }
    .into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<Words>) -> AnyView {
    plain_paragraph(class, text.into())
}

fn plain_paragraph(class: &'static str, text: Words) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

/// Views side by side, or as `class` lays them out.
pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn card(title: impl Into<Words>, children: Vec<AnyView>) -> AnyView {
    plain_card(title.into(), children)
}

fn plain_card(title: Words, children: Vec<AnyView>) -> AnyView {
    view! { <section class="card"><h2>{title}</h2>{children}</section> }.into_any()
}

/// Names, each with its value.
pub fn facts(class: &'static str, facts: Vec<(Text, Words)>) -> AnyView {
    let fact = |(name, value): (Text, Words)| {
        view! { <div><dt>{name}</dt><dd>{value}</dd></div> }.into_any()
    };
    view! { <dl class=class>{facts.into_iter().map(fact).collect_view()}</dl> }.into_any()
}

/// A `Vec<AnyView>` of components and other views.
macro_rules! views {
    ($($view:expr),* $(,)?) => { vec![$(leptos::prelude::IntoAny::into_any($view)),*] };
}
pub(crate) use views;
