//! The one notice that offers something: to restore what a press destroyed, or to take an update.

use leptos::prelude::*;

use super::button::Button;
use super::icons;
use crate::browser::focus::{after_render, rescue};
use crate::providers::notices::{Offer, use_notices};
use crate::text::{text, use_i18n};

/// It lies over the header, so it is in view and moves nothing.
#[component]
pub fn OfferNotice() -> impl IntoView {
    let (i18n, notices) = (use_i18n(), use_notices());
    let latest = move || notices.offers.get().into_iter().rfind(|offer| offer.stands.get());
    let notice = move |Offer { message, label, action, accept, stands }: Offer| {
        let close = move || {
            stands.set(false);
            after_render(rescue);
        };
        let accept = move || {
            close();
            accept.run(());
        };
        view! {
            <div>
                <p>{i18n.text(message)}</p>
                <Button label=i18n.text(label) action on_press=accept />
                <Button label=text!(i18n, common.dismiss) icon=icons::CLOSE class="bare" on_press=close />
            </div>
        }
    };
    view! {
        <div class="offer" aria-live="polite">
            {move || latest().map(notice)}
        </div>
    }
    .into_any()
}
