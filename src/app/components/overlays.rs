//! Notices, the toast, the dialog, and what only screen readers hear.

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{Event, HtmlDialogElement};

use super::backup::export_everything;
use super::controls::{Button, facts, group, paragraph, views};
use super::icons;
use crate::app::browser::focus_soon;
use crate::app::live::{Handler, dynamic, effect, nothing};
use crate::app::state::{app, close_dialog, open_dialog};
use crate::app::store::Fault;
use crate::app::tag::tag;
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
    let dismiss =
        view! { <Button label=t::DISMISS icon=icons::CLOSE class="bare" press=dismiss /> };
    let parts = views![group("", lines), remedy.unwrap_or_else(nothing), dismiss];
    tag("div", "notice").set("role", "alert").children(parts).into_any()
}

#[component]
pub fn Overlays() -> AnyView {
    let dialog = tag("dialog", "").set("aria-labelledby", "dialog-title");
    let element = SendWrapper::new(dialog.element::<HtmlDialogElement>());
    let closed = element.clone();
    // The event comes late, when the next dialog may be open already.
    let dialog = dialog.on("close", move |_: Event| {
        if !closed.open() {
            close_dialog();
        }
    });
    effect(move || {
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
            tag("h2", "").set("id", "dialog-title").set("tabindex", "-1").text(title),
            view! { <Button label=t::CLOSE icon=icons::CLOSE class="bare" press=close_dialog /> },
        ];
        group("stack", vec![group("spread", head), body.get()])
    });
    let toast = dynamic(|| app().toast.get().map_or_else(nothing, |toast| paragraph("", toast)));
    views![
        dialog.with(content),
        tag("div", "toast").set("aria-live", "polite").with(toast),
        tag("div", "unseen").set("aria-live", "polite").text(|| app().spoken.get()),
    ]
    .into_any()
}

pub fn key_list() -> AnyView {
    facts("keys", help::KEYS.iter().map(|&(keys, effect)| (keys, effect.into())).collect())
}

pub fn show_keys() {
    open_dialog(t::KEYS, key_list);
}
