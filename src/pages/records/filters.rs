//! The controls of the filter and of the sort. Each sets one parameter of the address.

use leptos::prelude::*;
use ninesquare_player::address::LinkError;
use ninesquare_player::history::entry::Entry;
use ninesquare_player::history::filter::Filter;
use ninesquare_player::history::record::RecordKey;

use super::select::Select;
use crate::components::button::Button;
use crate::components::dialog::Confirm;
use crate::components::icons;
use crate::components::inputs::Switch;
use crate::components::layout::{Alert, Card};
use crate::providers::notices::Words;
use crate::text::errors::Describe;
use crate::text::{say, text, use_i18n};

/// Each value of a parameter, with its words.
type Values = &'static [(&'static str, Words)];

const ALL: (&str, Words) = ("", |it| say!(it, records.all));
const LEVELS: Values = &[
    ALL,
    ("beginner", |it| say!(it, names.beginner)),
    ("intermediate", |it| say!(it, names.intermediate)),
    ("expert", |it| say!(it, names.expert)),
    ("wide", |it| say!(it, names.wide)),
    ("custom", |it| say!(it, common.custom)),
];
const DEALS: Values = &[
    ALL,
    ("no-guess", |it| say!(it, names.no_guess)),
    ("opening", |it| say!(it, names.opening)),
    ("classic", |it| say!(it, names.classic)),
];
const OUTCOMES: Values = &[
    ALL,
    ("won", |it| say!(it, records.wins)),
    ("lost", |it| say!(it, records.losses)),
    ("abandoned", |it| say!(it, records.given_up)),
];
const RULES: Values =
    &[ALL, ("on", |it| say!(it, no_luck.standard)), ("off", |it| say!(it, no_luck.name))];
const HELP: Values =
    &[ALL, ("no", |it| say!(it, logbook.unassisted)), ("yes", |it| say!(it, common.assisted))];
const SOURCES: Values = &[
    ALL,
    ("dealt", |it| say!(it, logbook.dealt)),
    ("daily", |it| say!(it, common.daily)),
    ("fixed", |it| say!(it, names.fixed)),
    ("imported", |it| say!(it, logbook.imported)),
];
const SORTS: Values = &[
    ("", |it| say!(it, logbook.date)),
    ("time", |it| say!(it, figures.time)),
    ("3bv", |it| say!(it, figures.bbbv)),
    ("speed", |it| say!(it, figures.speed)),
    ("efficiency", |it| say!(it, figures.efficiency)),
    ("clicks", |it| say!(it, figures.clicks)),
];
/// The parameters that are folded away until one of them is set.
const FOLDED: [&str; 7] = ["luck", "help", "source", "from", "to", "min3bv", "max3bv"];

#[component]
pub fn FilterCard(
    filter: RwSignal<Filter>,
    /// The games that it shows; `None` until they are read.
    shown: Memo<Option<Vec<Entry>>>,
    on_delete: Callback<Vec<RecordKey>>,
) -> impl IntoView {
    let (i18n, error) = (use_i18n(), RwSignal::new(None::<(Signal<String>, LinkError)>));
    let count = Memo::new(move |_| shown.read().as_ref().map(Vec::len));
    let clearing = Trigger::new();
    let is_unfolded = FOLDED.iter().any(|name| !filter.get_untracked().value(name).is_empty());
    let typed = move |name: &'static str, kind: &'static str, label: Signal<String>| {
        let take = move |text: String| match filter.get().with(name, &text) {
            Ok(changed) => {
                filter.set(changed);
                error.update(|error| _ = error.take_if(|error| error.0 == label));
            }
            Err(cause) => error.set(Some((label, cause))),
        };
        // A field is written only when its own value changes, since that moves the caret.
        let kept = Memo::new(move |_| filter.get().value(name));
        let value = move || {
            clearing.track();
            kept.get()
        };
        view! {
            <label class="field">
                <span>{label}</span>
                <input type=kind inputmode="numeric" prop:value=value on:change:target=move |event| take(event.target().value()) />
            </label>
        }
        .into_any()
    };
    let message = i18n.text(move |locale| match error.get() {
        Some((label, LinkError::Whole { .. })) => say!(locale, errors.whole, name = label.get()),
        Some((label, LinkError::Day { .. })) => say!(locale, errors.day, name = label.get()),
        other => other.map(|it| it.1.describe(locale)).unwrap_or_default(),
    });
    let clear = move || {
        filter.set(filter.get().cleared());
        error.set(None);
        clearing.notify();
    };
    let is_asking = RwSignal::new(false);
    let delete = move || {
        on_delete.run(shown.read().iter().flatten().map(|entry| entry.key).collect());
    };
    view! {
        <Card title=text!(i18n, logbook.filter)>
            <div class="filters">
                <Parameter filter name="level" label=text!(i18n, common.level) values=LEVELS />
                <Parameter filter name="deal" label=text!(i18n, common.deal) values=DEALS />
                <Parameter filter name="outcome" label=text!(i18n, records.result) values=OUTCOMES />
            </div>
            <details class="folded" open=is_unfolded>
                <summary>{text!(i18n, logbook.more_filters)}</summary>
                <div class="filters">
                    <Parameter filter name="luck" label=text!(i18n, no_luck.legend) values=RULES />
                    <Parameter filter name="help" label=text!(i18n, logbook.help) values=HELP />
                    <Parameter filter name="source" label=text!(i18n, logbook.source) values=SOURCES />
                </div>
                <div class="filters">
                    {typed("from", "date", text!(i18n, logbook.from))}
                    {typed("to", "date", text!(i18n, logbook.to))}
                    {typed("min3bv", "text", text!(i18n, logbook.least_bbbv))}
                    {typed("max3bv", "text", text!(i18n, logbook.most_bbbv))}
                </div>
                <Show when=move || error.read().is_some()>
                    <Alert message />
                </Show>
            </details>
            <div class="row shown">
                <p role="status">{move || count.get().map(|games| say!(i18n.locale(), logbook.games, games))}</p>
                <Button label=text!(i18n, logbook.clear) enabled=move || filter.get().is_narrow() || error.read().is_some() on_press=clear />
                <Button label=text!(i18n, logbook.delete_shown) icon=icons::ERASE enabled=move || count.get().is_some_and(|games| games != 0) on_press=move || is_asking.set(true) />
            </div>
        </Card>
        <Show when=move || is_asking.get()>
            <Confirm
                title=text!(i18n, logbook.delete_title, games = count.get().unwrap_or(0))
                message=text!(i18n, logbook.delete_warning)
                yes=text!(i18n, logbook.delete)
                on_yes=delete
                on_close=move || is_asking.set(false)
            />
        </Show>
    }
    .into_any()
}

#[component]
pub fn Sorting(filter: RwSignal<Filter>) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <div class="filters sorting">
            <Parameter filter name="sort" label=text!(i18n, logbook.sort) values=SORTS />
            <Switch label=text!(i18n, logbook.reverse) checked=move || filter.get().is_reversed on_change=move |is_so| filter.write().is_reversed = is_so />
        </div>
    }
    .into_any()
}

#[component]
fn Parameter(
    filter: RwSignal<Filter>,
    name: &'static str,
    label: Signal<String>,
    values: Values,
) -> impl IntoView {
    let i18n = use_i18n();
    let options = Signal::derive(move || {
        Vec::from_iter(
            values
                .iter()
                .map(|(value, words)| (value.to_string(), words(i18n.locale()).to_owned())),
        )
    });
    let pick = move |value: String| filter.update(|it| *it = it.with(name, &value).unwrap_or(*it));
    view! { <Select label options chosen=Signal::derive(move || filter.get().value(name)) on_pick=pick /> }
}
