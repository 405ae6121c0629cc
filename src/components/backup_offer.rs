//! The dialogs of a backup that may come up on any page.

use leptos::prelude::*;

use super::button::Button;
use super::dialog::Dialog;
use super::icons;
use super::later::later;
use crate::browser::files;
use crate::providers::transfers::use_transfers;
use crate::text::{text, use_i18n};

#[component]
pub fn BackupOffer() -> impl IntoView {
    let transfers = use_transfers();
    view! {
        <Show when=move || !transfers.offered.read().is_empty()>{later!(=> view! { <Question /> })}</Show>
        <Show when=move || !transfers.parts.read().is_empty()>{later!(=> view! { <BackupParts /> })}</Show>
    }
}

/// The question that a backup raises when it arrives anywhere but at Import.
#[component]
fn Question() -> impl IntoView {
    let (i18n, transfers) = (use_i18n(), use_transfers());
    let close = move || transfers.offered.set(Vec::new());
    let accept = move || {
        let files = transfers.offered.get();
        close();
        transfers.import(files);
    };
    view! {
        <Dialog title=text!(i18n, custom.backup_title) on_close=close>
            <p>{text!(i18n, custom.backup_offer)}</p>
            <div class="row">
                <Button label=text!(i18n, common.cancel) on_press=close />
                <Button label=text!(i18n, data.import) class="primary" on_press=accept />
            </div>
        </Dialog>
    }
}

/// A button for each file of an export that has several.
#[component]
fn BackupParts() -> impl IntoView {
    let (i18n, parts) = (use_i18n(), use_transfers().parts);
    let count = parts.read_untracked().len();
    let button = move |at: usize| {
        let save = move || {
            let (name, file) = parts.read()[at].clone();
            files::download(&name, file.into());
        };
        view! { <Button label=text!(i18n, data.save_part, number = at + 1) icon=icons::SAVE on_press=save /> }
    };
    view! {
        <Dialog title=text!(i18n, data.export) on_close=move || parts.set(Vec::new())>
            <p>{text!(i18n, data.exported_parts, files = count)}</p>
            {(0..count).map(button).collect_view()}
        </Dialog>
    }
}
