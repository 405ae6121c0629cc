//! The question that a backup raises when it arrives anywhere but at Import.

use leptos::prelude::*;

use super::button::Button;
use super::dialog::Dialog;
use super::later::later;
use crate::providers::inbox::use_inbox;
use crate::text::{text, use_i18n};

#[component]
pub fn BackupOffer() -> impl IntoView {
    let inbox = use_inbox();
    view! { <Show when=move || inbox.offered.read().is_some()>{later!(=> view! { <Question /> })}</Show> }
}

#[component]
fn Question() -> impl IntoView {
    let (i18n, inbox) = (use_i18n(), use_inbox());
    let close = move || inbox.offered.set(None);
    view! {
        <Dialog title=text!(i18n, custom.backup_title) on_close=close>
            <p>{text!(i18n, custom.backup_offer)}</p>
            <div class="row">
                <Button label=text!(i18n, common.cancel) on_press=close />
                <Button label=text!(i18n, data.import) class="primary" on_press=move || inbox.accept() />
            </div>
        </Dialog>
    }
}
