//! The deal for new games, and what it promises.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Deal;

use super::inputs::Choice;
use crate::providers::settings::use_settings;
use crate::text::{names, text, use_i18n};

#[component]
pub fn DealChoice() -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    view! {
        <div>
            <Choice
                name="deal"
                legend=text!(i18n, common.deal)
                options=&Deal::ALL
                label=names::deal
                chosen=move || settings.get().deal
                on_pick=move |deal| settings.update(|it| it.deal = deal)
            />
            <p class="quiet promise">{i18n.text(move |locale| names::promise(locale, settings.get().deal))}</p>
        </div>
    }
    .into_any()
}
