//! Export, import and erase.

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{Event, File, HtmlInputElement};

use super::controls::{Button, card, group, paragraph, views};
use super::icons;
use crate::app::browser::{files, spawn, time};
use crate::app::exchange::{import_backup, save_file};
use crate::app::live::Taker;
use crate::app::state::{app, close_dialog, open_dialog, reload_settings, show_error, toast};
use crate::app::store::history;
use crate::app::tag::tag;
use crate::app::text::{Text, common as t};

#[component]
pub fn Backup() -> AnyView {
    let export_history =
        || spawn(async { save_dated("history", "csv", history::export_csv().await) });
    let buttons = views![
        view! { <Button label=t::EXPORT icon=icons::SAVE action="export" press=export_everything /> },
        view! { <Button label=t::EXPORT_CSV icon=icons::SAVE press=export_history /> },
        view! { <FilePicker label=t::IMPORT take=import_backup /> },
        view! { <Button label=t::ERASE icon=icons::ERASE class="danger" press=ask_to_erase /> },
    ];
    card(t::YOUR_DATA, vec![paragraph("quiet", t::ON_THIS_DEVICE), group("row", buttons)])
}

/// A button that asks for a file.
#[component]
pub fn FilePicker(label: Text, #[prop(into)] take: Taker<File>) -> AnyView {
    let input = tag("input", "").set("type", "file").set("hidden", "");
    let picker = SendWrapper::new(input.element::<HtmlInputElement>());
    let read = picker.clone();
    let input = input.on("change", move |_: Event| {
        files::first(read.files()).into_iter().for_each(|file| take.run(file));
        // Or picking the same file again would fire no event.
        read.set_value("");
    });
    let button =
        view! { <Button label icon=icons::OPEN action="import" press=move || picker.click() /> };
    views![button, input].into_any()
}

pub fn export_everything() {
    spawn(async { save_dated("backup", "json", history::export_json().await) });
}

fn save_dated(kind: &str, extension: &str, text: String) {
    let date = time::today().map(|date| format!("-{date}")).unwrap_or_default();
    save_file(&format!("ninesquare-{kind}{date}.{extension}"), text.as_bytes());
}

fn ask_to_erase() {
    open_dialog(t::ERASE_TITLE, || {
        let buttons = views![
            view! { <Button label=t::CANCEL press=close_dialog /> },
            view! { <Button label=t::EXPORT_FIRST icon=icons::SAVE press=export_everything /> },
            view! { <Button label=t::ERASE_NOW icon=icons::ERASE class="danger" press=erase /> },
        ];
        group("stack", vec![paragraph("", t::ERASE_WARNING), group("row", buttons)])
    });
}

fn erase() {
    close_dialog();
    spawn(async {
        let erased = history::erase().await;
        reload_settings();
        app().stored.notify();
        if erased { toast(t::ERASED.into()) } else { show_error(t::NOT_ERASED) }
    });
}
