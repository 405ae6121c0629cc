//! Buttons, links and form controls.

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{Event, HtmlInputElement};

use super::icons;
use crate::app::browser::events::shortcut;
use crate::app::input::keys::Key;
use crate::app::live::{Handler, Live, Taker, Words, effect, words};
use crate::app::navigation::href;
use crate::app::routes::Route;
use crate::app::tag::{Tag, tag};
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
    let icon = icon.map(|usual| {
        words(move || other_icon.as_ref().filter(|it| it.1.get()).map_or(usual, |it| it.0).into())
    });
    let button = face("button", class, action, icon, label).set("type", "button");
    let button = on.into_iter().fold(button, |button, on| button.live("aria-pressed", told(on)));
    button.live("aria-disabled", told(unusable)).on("click", move |_: Event| press.run()).into_any()
}

/// A button or a link, with its icon and its label.
fn face(name: &str, class: &str, action: Option<&str>, icon: Option<Words>, label: Words) -> Tag {
    let mut face = tag(name, &["button ", class].concat()).maybe("data-action", action);
    if class.contains("bare") {
        face = face.live("title", label.clone());
    }
    icon.map(icons::icon).into_iter().fold(face, Tag::child).child(tag("span", "").text(label))
}

fn told(condition: Live<bool>) -> Words {
    words(move || condition.get().to_string())
}

/// Keeps an input's state, which is no attribute, in step with signals.
fn mirror(input: HtmlInputElement, update: impl Fn(&HtmlInputElement) + Send + Sync + 'static) {
    let input = SendWrapper::new(input);
    effect(move || update(&input));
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
    let icon = icon.map(|path| path.to_owned().into());
    let link = face("a", class, action, icon, label).live("href", move || href(&to));
    detail
        .into_iter()
        .fold(link, |link, detail| link.child(tag("small", "").text(detail)))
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
    tag("fieldset", "choice")
        .child(tag("legend", "").text(legend))
        .with(group("", options))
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
    let input = tag("input", "").set("type", kind).set("name", name);
    let (shown, read): (HtmlInputElement, HtmlInputElement) = (input.element(), input.element());
    let input = input.on("change", move |_: Event| set.run(read.checked()));
    mirror(shown, move |input| input.set_checked(on.get()));
    tag("label", kind).child(input).child(tag("span", "").text(label)).into_any()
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
    let input = tag("input", "")
        .set("type", "range")
        .set("min", &least.to_string())
        .set("max", &most.to_string())
        .set("step", &step.to_string())
        .live("aria-valuetext", told.clone());
    let read: HtmlInputElement = input.element();
    mirror(input.element(), move |input| input.set_value(&value.get().to_string()));
    tag("label", "slider")
        .child(tag("span", "").text(label))
        .child(tag("span", "").set("aria-hidden", "true").text(told))
        .child(input.on("input", move |_: Event| set.run(read.value_as_number() as usize)))
        .into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<Words>) -> AnyView {
    plain_paragraph(class, text.into())
}

fn plain_paragraph(class: &'static str, text: Words) -> AnyView {
    tag("p", class).text(text).into_any()
}

/// Views side by side, or as `class` lays them out.
pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    tag("div", class).children(children).into_any()
}

/// A live region: a screen reader says what is added to it.
pub fn status(class: &'static str, children: Vec<AnyView>) -> AnyView {
    tag("div", class)
        .set("role", "status")
        .set("aria-atomic", "false")
        .children(children)
        .into_any()
}

pub fn card(title: impl Into<Words>, children: Vec<AnyView>) -> AnyView {
    plain_card(title.into(), children)
}

fn plain_card(title: Words, children: Vec<AnyView>) -> AnyView {
    tag("section", "card").child(tag("h2", "").text(title)).children(children).into_any()
}

/// Names, each with its value.
pub fn facts(class: &'static str, facts: Vec<(Text, Words)>) -> AnyView {
    let fact = |(name, value): (Text, Words)| {
        tag("div", "").child(tag("dt", "").text(name)).child(tag("dd", "").text(value)).into_any()
    };
    tag("dl", class).children(facts.into_iter().map(fact).collect()).into_any()
}

/// A `Vec<AnyView>` of components and other views.
macro_rules! views {
    ($($view:expr),* $(,)?) => { vec![$(leptos::prelude::IntoAny::into_any($view)),*] };
}
pub(crate) use views;
