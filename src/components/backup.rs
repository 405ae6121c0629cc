//! Export, import and erase.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ninesquare_player::history::record::RecordKey;
use web_sys::File;

use super::button::Button;
use super::dialog::Dialog;
use super::icons;
use super::layout::Card;
use crate::browser::device;
use crate::providers::inbox::use_inbox;
use crate::providers::notices::use_notices;
use crate::providers::transfers::use_transfers;
use crate::text::{say, text, use_i18n};

#[component]
pub fn Backup(
    /// The games that a filter shows, if it leaves any out. The CSV follows it.
    #[prop(optional, into)]
    shown: Signal<Option<Vec<RecordKey>>>,
) -> impl IntoView {
    let (i18n, inbox, transfers) = (use_i18n(), use_inbox(), use_transfers());
    let is_asking = RwSignal::new(false);
    let (export, close) = (move || transfers.export_backup(), move || is_asking.set(false));
    let erase = move || {
        close();
        transfers.erase();
    };
    let csv_label = i18n.text(move |locale| match shown.read().is_some() {
        true => say!(locale, logbook.export_shown),
        false => say!(locale, data.export_csv),
    });
    let carrying_over = device::is_on_ios_home_screen().map(|is_installed| match is_installed {
        true => text!(i18n, data.after_installing),
        false => text!(i18n, data.before_installing),
    });
    view! {
        <Card title=text!(i18n, data.your_data)>
            <p class="quiet">{text!(i18n, data.on_this_device)}</p>
            {carrying_over.map(|words| view! { <p class="quiet">{words}</p> })}
            <div class="row">
                <Button label=text!(i18n, data.export) icon=icons::SAVE action="export" on_press=export />
                <Button label=csv_label icon=icons::SAVE on_press=move || transfers.export_csv(shown.get()) />
                <FilesPicker label=text!(i18n, data.import) multiple=true on_pick=move |files| inbox.import(files) />
                <KeepData />
                <Button label=text!(i18n, data.erase) icon=icons::ERASE class="danger" on_press=move || is_asking.set(true) />
            </div>
        </Card>
        <Show when=move || is_asking.get()>
            <Dialog title=text!(i18n, data.erase_title) on_close=close>
                <p>{text!(i18n, data.erase_warning)}</p>
                <div class="row">
                    <Button label=text!(i18n, common.cancel) on_press=close />
                    <Button label=text!(i18n, data.export_first) icon=icons::SAVE on_press=export />
                    <Button label=text!(i18n, data.erase_now) icon=icons::ERASE class="danger" on_press=erase />
                </div>
            </Dialog>
        </Show>
    }
    .into_any()
}

/// Asks the browser to keep the data, here where the reason is on show. Firefox then asks the player.
#[component]
fn KeepData() -> impl IntoView {
    let (i18n, notices) = (use_i18n(), use_notices());
    let ask = move || {
        spawn_local(async move {
            match device::ask_to_keep_data().await {
                true => notices.show_toast(|locale| say!(locale, data.kept)),
                false => notices.show_toast(|locale| say!(locale, data.not_kept)),
            }
        })
    };
    view! { <Button label=text!(i18n, data.keep) on_press=ask /> }
}

/// A button that asks for a file.
#[component]
pub fn FilePicker(label: Signal<String>, #[prop(into)] on_pick: Callback<File>) -> impl IntoView {
    let take = move |files: Vec<File>| files.into_iter().for_each(|file| on_pick.run(file));
    view! { <FilesPicker label multiple=false on_pick=take /> }
}

#[component]
fn FilesPicker(
    label: Signal<String>,
    multiple: bool,
    #[prop(into)] on_pick: Callback<Vec<File>>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let ask = move || _ = input.get().inspect(|input| input.click());
    view! {
        <Button label icon=icons::OPEN action="import" on_press=ask />
        <input
            node_ref=input
            type="file"
            multiple=multiple
            hidden
            on:change:target=move |event| {
                if let Some(files) = event.target().files().filter(|files| files.length() > 0) {
                    on_pick.run((0..files.length()).filter_map(|at| files.get(at)).collect());
                }
                // Or picking the same file again would fire no event.
                event.target().set_value("");
            }
        />
    }
    .into_any()
}
