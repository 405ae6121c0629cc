//! The dialogs of a backup that may come up on any page.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::button::Button;
use super::dialog::{Confirm, Dialog};
use super::icons;
use super::later::later;
use crate::browser::files;
use crate::hooks::deletion::use_deletion;
use crate::providers::transfers::use_transfers;
use crate::text::{text, use_i18n};

#[component]
pub fn BackupOffer() -> impl IntoView {
    let transfers = use_transfers();
    view! {
        <Show when=move || !transfers.offered.read().is_empty()>{later!(=> view! { <Question /> })}</Show>
        <Show when=move || !transfers.parts.read().is_empty()>{later!(=> view! { <BackupParts /> })}</Show>
        <Show when=move || transfers.left_out.read().is_some()>{later!(=> view! { <LeftOut /> })}</Show>
    }
}

/// The question that a backup raises when it arrives anywhere but at Import.
#[component]
fn Question() -> impl IntoView {
    let (i18n, transfers) = (use_i18n(), use_transfers());
    view! {
        <Confirm
            title=text!(i18n, custom.backup_title)
            message=text!(i18n, custom.backup_offer)
            yes=text!(i18n, data.import)
            class="primary"
            on_yes=move || transfers.import(transfers.offered.get())
            on_close=move || transfers.offered.set(Vec::new())
        />
    }
}

/// The games of a backup that had been deleted here.
#[component]
fn LeftOut() -> impl IntoView {
    let (i18n, left_out, deletion) = (use_i18n(), use_transfers().left_out, use_deletion());
    let games = left_out.read_untracked().as_ref().map_or(0, |it| it.0);
    let close = move || left_out.set(None);
    let restore = move || {
        if let Some((_, file)) = left_out.get() {
            // If that fails, the backup still has them.
            spawn_local(async move { _ = deletion.restore((file, Vec::new())).await });
        }
        close();
    };
    view! {
        <Dialog title=text!(i18n, logbook.left_out_title) on_close=close>
            <p>{text!(i18n, logbook.left_out, games)}</p>
            <div class="row">
                <Button label=text!(i18n, logbook.keep_deleted) class="primary" on_press=close />
                <Button label=text!(i18n, common.restore_it) icon=icons::UNDO on_press=restore />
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
