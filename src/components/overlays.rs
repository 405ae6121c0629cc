//! What outlives a page: an offer, the toast, what only screen readers hear, and a text to copy by hand.

use leptos::prelude::*;
use leptos::{ev, html};

use super::dialog::Dialog;
use super::later::later;
use super::offer::OfferNotice;
use crate::browser::focus::after_render;
use crate::hooks::listener::use_listener;
use crate::providers::notices::{Offer, use_notices};
use crate::providers::sharing::use_sharing;
use crate::text::{say, text, use_i18n};

#[component]
pub fn Overlays() -> impl IntoView {
    let (i18n, notices, sharing) = (use_i18n(), use_notices(), use_sharing());
    offer_updates();
    view! {
        <OfferNotice />
        <div class="toast" aria-live="polite">
            {move || notices.toast.get().map(|toast| view! { <p>{toast(i18n.locale())}</p> })}
        </div>
        <div class="unseen" aria-live="polite">
            {move || notices.spoken.get()}
        </div>
        <Show when=move || sharing.uncopied.read().is_some()>
            {later!(=> view! { <CopyByHand /> })}
        </Show>
    }
}

/// `public/register.js` tells when a new release is ready. A reload resumes any game.
fn offer_updates() {
    let stands = RwSignal::new(false);
    let ready = ev::Custom::<ev::Event>::new("ninesquare-update");
    use_listener(window(), ready, move |_| stands.set(true));
    use_notices().prepare(Offer {
        message: |locale| say!(locale, common.update_ready),
        label: |locale| say!(locale, common.reload),
        action: "update",
        accept: Callback::new(|()| _ = location().reload()),
        stands,
    });
}

#[component]
fn CopyByHand() -> impl IntoView {
    let (i18n, sharing) = (use_i18n(), use_sharing());
    let field = NodeRef::<html::Textarea>::new();
    // After the dialog has opened, and put the focus on its title.
    field.on_load(|field| after_render(move || _ = field.focus().map(|()| field.select())));
    view! {
        <Dialog title=text!(i18n, common.copy_by_hand) on_close=move || sharing.uncopied.set(None)>
            <p>{text!(i18n, common.no_clipboard)}</p>
            <textarea node_ref=field readonly aria-label=text!(i18n, common.copy_by_hand)>
                {sharing.uncopied.get_untracked()}
            </textarea>
        </Dialog>
    }
}
