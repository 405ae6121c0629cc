//! A modal dialog.

use leptos::ev::Event;
use leptos::html;
use leptos::prelude::*;

use super::button::Button;
use super::icons;
use super::offer::OfferNotice;
use crate::text::{text, use_i18n};

/// It is open for as long as it is mounted, so it goes in a `<Show>`.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    /// Runs when the player asks to close it.
    #[prop(into)]
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let i18n = use_i18n();
    let (dialog, heading) = (NodeRef::<html::Dialog>::new(), NodeRef::<html::H2>::new());
    Effect::new(move || {
        if let Some((dialog, heading)) = dialog.get().zip(heading.get()) {
            let _ = dialog.show_modal();
            let _ = heading.focus();
        }
    });
    // Only closing it gives the focus back to where it was.
    on_cleanup(move || _ = dialog.get_untracked().inspect(|dialog| dialog.close()));
    // A file input's `cancel` bubbles.
    let cancel = move |event: Event| {
        if event.target() == event.current_target() {
            on_close.run(());
        }
    };
    view! {
        <dialog node_ref=dialog aria-labelledby="dialog-title" on:cancel=cancel>
            <div class="stack">
                <div class="spread">
                    <h2 node_ref=heading id="dialog-title" tabindex="-1">
                        {title}
                    </h2>
                    <Button label=text!(i18n, common.close) icon=icons::CLOSE class="bare" on_press=on_close />
                </div>
                {children()}
            </div>
            // All that is outside a dialog is out of reach.
            <OfferNotice />
        </dialog>
    }
    .into_any()
}

/// A question with two answers. Either one closes it.
#[component]
pub fn Confirm(
    #[prop(into)] title: Signal<String>,
    /// What saying yes would mean.
    #[prop(into)]
    message: Signal<String>,
    /// The words for yes.
    #[prop(into)]
    yes: Signal<String>,
    /// The class of that button.
    #[prop(default = "danger")]
    class: &'static str,
    #[prop(into)] on_yes: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let confirm = move || {
        on_yes.run(());
        on_close.run(());
    };
    view! {
        <Dialog title on_close>
            <p>{message}</p>
            <div class="row">
                <Button label=text!(use_i18n(), common.cancel) on_press=on_close />
                <Button label=yes class on_press=confirm />
            </div>
        </Dialog>
    }
    .into_any()
}
