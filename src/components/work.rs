//! How slow work stands: that it is under way, or what failed, with another try.

use leptos::prelude::*;

use super::button::Button;
use super::icons;
use super::layout::Alert;
use crate::browser::focus::{after_render, rescue};
use crate::hooks::answer::Work;
use crate::text::errors::Describe;
use crate::text::{text, use_i18n};

#[component]
pub fn WorkReport(
    work: Work,
    /// What to say while it is under way. A short wait shows nothing.
    #[prop(optional)]
    waiting: Option<Signal<String>>,
    /// The `data-action` of its button.
    #[prop(default = "try-again")]
    action: &'static str,
) -> impl IntoView {
    let i18n = use_i18n();
    let message = i18n
        .text(move |locale| work.failure.get().map(|it| it.describe(locale)).unwrap_or_default());
    let retry = move || {
        work.retry.run(());
        after_render(rescue);
    };
    view! {
        <Show when=move || waiting.is_some() && work.is_pending.get()>
            <p class="quiet late">{waiting}</p>
        </Show>
        <Show when=move || work.failure.get().is_some()>
            <div class="stack failure">
                <Alert message />
                <Button label=text!(i18n, common.try_again) icon=icons::RETRY action on_press=retry />
            </div>
        </Show>
    }
    .into_any()
}
