//! Export, import and erase.

use leptos::html;
use leptos::prelude::*;
use web_sys::File;

use super::button::Button;
use super::dialog::Dialog;
use super::icons;
use super::layout::Card;
use crate::providers::inbox::use_inbox;
use crate::providers::transfers::use_transfers;
use crate::text::{text, use_i18n};

#[component]
pub fn Backup() -> impl IntoView {
    let (i18n, inbox, transfers) = (use_i18n(), use_inbox(), use_transfers());
    let is_asking = RwSignal::new(false);
    let (export, close) = (move || transfers.export_backup(), move || is_asking.set(false));
    let erase = move || {
        close();
        transfers.erase();
    };
    view! {
        <Card title=text!(i18n, data.your_data)>
            <p class="quiet">{text!(i18n, data.on_this_device)}</p>
            <div class="row">
                <Button label=text!(i18n, data.export) icon=icons::SAVE action="export" on_press=export />
                <Button label=text!(i18n, data.export_csv) icon=icons::SAVE on_press=move || transfers.export_csv() />
                <FilePicker label=text!(i18n, data.import) on_pick=move |file: File| inbox.import(file) />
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

/// A button that asks for a file.
#[component]
pub fn FilePicker(label: Signal<String>, #[prop(into)] on_pick: Callback<File>) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let ask = move || _ = input.get().inspect(|input| input.click());
    view! {
        <Button label icon=icons::OPEN action="import" on_press=ask />
        <input
            node_ref=input
            type="file"
            hidden
            on:change:target=move |event| {
                if let Some(file) = event.target().files().and_then(|files| files.get(0)) {
                    on_pick.run(file);
                }
                // Or picking the same file again would fire no event.
                event.target().set_value("");
            }
        />
    }
    .into_any()
}
