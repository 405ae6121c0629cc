//! Your reading: for each kind of deduction, how often it was missed and how long it takes.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::Theme;
use ninesquare_engine::minesweeper::{ProofKind, Reading};
use ninesquare_player::address::{Address, PuzzleParams};
use ninesquare_player::trainer::reading::{self, ENOUGH, Figures};
use ninesquare_worker::jobs::ReadGames;

use super::modes::Modes;
use super::names;
use crate::components::link::Link;
use crate::components::page::Page;
use crate::hooks::training::use_training;
use crate::providers::notices::use_notices;
use crate::providers::storage::use_storage;
use crate::providers::worker::use_job_slot;
use crate::text::{Locale, td_string, text, use_i18n};

#[component]
pub fn ReadingPage() -> impl IntoView {
    let (i18n, training, notices, job) =
        (use_i18n(), use_training(), use_notices(), use_job_slot());
    let of_games = RwSignal::new(None);
    job.start(ReadGames(use_storage().with(|profile| profile.texts())), move |answer| {
        of_games.set(Some(answer.inspect_err(|&error| notices.report(error)).unwrap_or_default()));
    });
    let content = move || match of_games.get() {
        Some((mut reading, games)) => {
            reading += &training.progress().reading;
            view! { <Report reading games /> }.into_any()
        }
        None => view! {
            <label class="field late">
                {text!(i18n, trainer.studying)}
                <progress max="100" value=move || job.progress.get().to_string() />
            </label>
        }
        .into_any(),
    };
    view! {
        <Page class="narrow" title=text!(i18n, trainer.reading)>
            <div class="card">{content}</div>
            <Modes current=Address::Reading />
        </Page>
    }
}

#[component]
fn Report(reading: Reading, games: usize) -> impl IntoView {
    let i18n = use_i18n();
    let line = |&kind: &ProofKind| {
        let figures = reading::figures(&reading, kind);
        view! {
            <div class:quiet=figures.is_none()>
                <dt>{i18n.text(move |locale| names::kind(locale, kind))}</dt>
                <dd>{i18n.text(move |locale| in_words(locale, figures))}</dd>
            </div>
        }
    };
    let lines = ProofKind::ALL.iter().map(line).collect_view();
    let weakest = reading::weakest(&reading).map(|kind| {
        let to = Address::Puzzles(PuzzleParams::Theme(Theme::of(kind)));
        let label =
            i18n.text(move |it| td_string!(it, trainer.weakest, name = names::kind(it, kind)));
        view! { <Link to label class="primary" action="practise" /> }
    });
    view! {
        <p class="quiet">{text!(i18n, trainer.about_reading, games, enough = ENOUGH)}</p>
        {weakest}
        <dl class="skills">{lines}</dl>
    }
}

fn in_words(locale: Locale, figures: Option<Figures>) -> String {
    match figures {
        Some(Figures { chances, missed, mean_ms: Some(ms) }) => {
            let tenths = ms.saturating_add(50) / 100;
            td_string!(
                locale,
                trainer.takes_and_missed,
                seconds = format!("{}.{}", tenths / 10, tenths % 10),
                missed,
                chances
            )
        }
        Some(Figures { chances, missed, .. }) => {
            td_string!(locale, trainer.missed, missed, chances)
        }
        None => td_string!(locale, trainer.too_few).into(),
    }
}
