//! What outlives a page: the toast, what only screen readers hear, and a text to copy by hand.

use leptos::html;
use leptos::prelude::*;

use super::dialog::Dialog;
use crate::browser::focus::after_render;
use crate::providers::notices::use_notices;
use crate::providers::sharing::use_sharing;
use crate::text::{text, use_i18n};

#[component]
pub fn Overlays() -> impl IntoView {
    let (i18n, notices, sharing) = (use_i18n(), use_notices(), use_sharing());
    view! {
        <div class="toast" aria-live="polite">
            {move || notices.toast.get().map(|toast| view! { <p>{toast(i18n.locale())}</p> })}
        </div>
        <div class="unseen" aria-live="polite">
            {move || notices.spoken.get()}
        </div>
        <Show when=move || sharing.uncopied.read().is_some()>
            <CopyByHand />
        </Show>
    }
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
