//! What a term means, one press from where it shows.

use leptos::prelude::*;

use super::button::Button;
use super::dialog::Dialog;
use super::icons;
use super::layout::Fact;
use crate::providers::notices::Words;
use crate::text::{say, text, use_i18n};

/// Each name, with its meaning.
pub type Terms = &'static [(Words, Words)];

pub const FIGURES: Terms = &[
    (|it| say!(it, figures.bbbv), |it| say!(it, help.bbbv)),
    (|it| say!(it, figures.speed), |it| say!(it, help.speed)),
    (|it| say!(it, figures.efficiency), |it| say!(it, help.efficiency)),
];
pub const RATING: Terms = &[(|it| say!(it, trainer.rating), |it| say!(it, help.rating))];

/// A button that shows the terms.
#[component]
pub fn Glossary(terms: Terms) -> impl IntoView {
    let (label, is_open) = (text!(use_i18n(), help.meanings), RwSignal::new(false));
    view! {
        <Button label icon=icons::HELP class="bare explain" action="explain" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Dialog title=label on_close=move || is_open.set(false)>
                <TermList terms />
            </Dialog>
        </Show>
    }
    .into_any()
}

#[component]
pub fn TermList(terms: Terms) -> impl IntoView {
    let i18n = use_i18n();
    let term = |&(name, meaning): &(Words, Words)| view! { <Fact name=i18n.text(name) value=i18n.text(meaning) /> };
    view! { <dl class="terms">{terms.iter().map(term).collect_view()}</dl> }
}
