//! The figures of a game.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Score;

use super::glossary::{FIGURES, Glossary};
use super::layout::Fact;
use crate::text::figures::{self, hundredths, or_dash};
use crate::text::{text, use_i18n};

/// For a game that was not won, they also tell how far it got.
#[component]
pub fn Figures(
    score: Score,
    is_won: bool,
    /// What goes beside the clicks.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let i18n = use_i18n();
    let percent = |percent: Option<u32>| or_dash(percent.map(|it| format!("{it}%")));
    let time =
        move |ms: Option<u32>| i18n.text(move |it| or_dash(ms.map(|ms| figures::time(it, ms))));
    let bbbv =
        if is_won { score.bbbv.to_string() } else { format!("{}/{}", score.solved, score.bbbv) };
    view! {
        <div class="explained">
            <dl class="figures">
                <Fact name=text!(i18n, figures.time) value=time(Some(score.time_ms)) />
                <Fact name=text!(i18n, figures.bbbv) value=bbbv />
                <Fact name=text!(i18n, figures.speed) value=or_dash(score.speed_hundredths().map(hundredths)) />
                <Fact name=text!(i18n, figures.clicks) value=score.clicks.to_string() />
                {children.map(|children| children())}
                <Fact name=text!(i18n, figures.efficiency) value=percent(score.efficiency_percent()) />
                <Show when=move || !is_won>
                    <Fact name=text!(i18n, figures.progress) value=percent((score.solved * 100).checked_div(score.bbbv)) />
                    <Fact name=text!(i18n, figures.estimate) value=time(score.estimated_ms()) />
                </Show>
            </dl>
            <Glossary terms=FIGURES />
        </div>
    }
    .into_any()
}
