//! The deal for new games, and what it promises.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Deal, Logic};

use super::inputs::Choice;
use crate::providers::settings::use_settings;
use crate::text::{names, text, use_i18n};

/// The fairest first.
pub const DEALS: [Deal; 3] = [Deal::NoGuess, Deal::Opening, Deal::Classic];
pub const LOGICS: [Option<Logic>; 4] =
    [None, Some(Logic::Simple), Some(Logic::Patterns), Some(Logic::Deep)];

#[component]
pub fn DealChoice() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    let is_no_guess = move || settings.get().deal == Deal::NoGuess;
    let promise =
        i18n.text(move |locale| names::promise(locale, settings.get().deal, settings.get().logic));
    view! {
        <div>
            <Choice
                name="deal"
                legend=text!(i18n, common.deal)
                options=&DEALS
                label=names::deal
                chosen=move || settings.get().deal
                on_pick=move |deal| settings.update(|it| it.deal = deal)
            />
            <Show when=is_no_guess>
                <Choice
                    name="logic"
                    legend=text!(i18n, logic.legend)
                    options=&LOGICS
                    label=names::logic
                    chosen=move || settings.get().logic
                    on_pick=move |logic| settings.update(|it| it.logic = logic)
                />
            </Show>
            <p class="quiet promise">{promise}</p>
        </div>
    }
    .into_any()
}
