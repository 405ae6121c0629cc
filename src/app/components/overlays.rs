//! Notices, the toast, the dialog, and what only screen readers hear.

use leptos::html;
use leptos::prelude::*;

use super::backup::export_everything;
use super::controls::{Button, facts, group, paragraph, views};
use super::icons;
use crate::app::browser::focus_soon;
use crate::app::live::{Handler, dynamic, effect, nothing, words};
use crate::app::state::{app, close_dialog, open_dialog};
use crate::app::store::Fault;
use crate::app::text::{common as t, help};

/// The last error, and one notice for all that is wrong with storage.
#[component]
pub fn Notices() -> AnyView {
    let error = dynamic(|| match app().error.get() {
        Some(error) => notice(vec![paragraph("", error)], None, (|| app().error.set(None)).into()),
        None => nothing(),
    });
    let storage = dynamic(|| {
        let line = |&(fault, shown): &(Fault, bool)| {
            shown.then(|| paragraph("", move || fault.describe(app().lang.get())))
        };
        let lines: Vec<AnyView> = app().faults.read().iter().filter_map(line).collect();
        if lines.is_empty() {
            return nothing();
        }
        let export = view! { <Button label=t::EXPORT icon=icons::SAVE press=export_everything /> };
        let dismiss = || app().faults.write().iter_mut().for_each(|(_, shown)| *shown = false);
        notice(lines, Some(export.into_any()), dismiss.into())
    });
    group("notices", vec![error, storage])
}

fn notice(lines: Vec<AnyView>, remedy: Option<AnyView>, dismiss: Handler) -> AnyView {
    let dismiss = move || {
        dismiss.run();
        focus_soon(&["h1"]);
    };
    view! {
        <div class="notice" role="alert">
            {group("", lines)}
            {remedy}
            <Button label=t::DISMISS icon=icons::CLOSE class="bare" press=dismiss />
        </div>
    }
    .into_any()
}

#[component]
pub fn Overlays() -> AnyView {
    let element = NodeRef::<html::Dialog>::new();
    effect(move || {
        let Some(element) = element.get() else { return };
        if app().dialog.read().is_none() {
            element.close();
        } else if !element.open() {
            let _ = element.show_modal();
            focus_soon(&["dialog h2"]);
        }
    });
    let content = dynamic(|| {
        let Some((title, body)) = app().dialog.get() else { return nothing() };
        let head = views![
            view! { <h2 id="dialog-title" tabindex="-1">{title}</h2> },
            view! { <Button label=t::CLOSE icon=icons::CLOSE class="bare" press=close_dialog /> },
        ];
        group("stack", vec![group("spread", head), body.get()])
    });
    let toast = dynamic(|| app().toast.get().map_or_else(nothing, |toast| paragraph("", toast)));
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:close=|_| close_dialog()>
            {content}
        </dialog>
        <div class="toast" aria-live="polite">{toast}</div>
        <div class="unseen" aria-live="polite">{words(|| app().spoken.get())}</div>
    }
    .into_any()
}

pub fn key_list() -> AnyView {
    facts("keys", help::KEYS.iter().map(|&(keys, effect)| (keys, effect.into())).collect())
}

pub fn show_keys() {
    open_dialog(t::KEYS, key_list);
}
