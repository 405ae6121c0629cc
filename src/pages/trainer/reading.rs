//! Your strengths: for each kind of deduction, how often it was missed and how long it takes.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::puzzle::{Pattern, Theme};
use ninesquare_engine::minesweeper::{ProofKind, Reading};
use ninesquare_player::address::{Address, PuzzleParams};
use ninesquare_player::trainer::reading::{self, ENOUGH, Figures};
use ninesquare_worker::jobs::ReadGames;

use super::modes::Modes;
use super::names;
use crate::components::link::Link;
use crate::components::page::Page;
use crate::components::work::WorkReport;
use crate::hooks::job::use_job;
use crate::hooks::training::use_training;
use crate::providers::profile::use_profile;
use crate::text::{Locale, say, text, use_i18n};

#[component]
pub fn ReadingPage() -> impl IntoView {
    let (i18n, training) = (use_i18n(), use_training());
    let job = ReadGames(use_profile().with(|profile| profile.texts()));
    let of_games = use_job(move || Some(job.clone()));
    let report = move || {
        let (mut reading, games) = of_games.get().as_deref().cloned()?;
        reading += &training.progress().reading;
        Some(view! { <Report reading games /> })
    };
    view! {
        <Page class="narrow" title=text!(i18n, trainer.reading)>
            <div class="card">
                <Show when=move || of_games.work.is_pending.get()>
                    <label class="field late">
                        {text!(i18n, trainer.studying)}
                        <progress max="100" value=move || of_games.work.percent.get().to_string() />
                    </label>
                </Show>
                <WorkReport work=of_games.work />
                {report}
            </div>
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
                <dd>{i18n.text(move |locale| in_words(locale, figures) + &slowness(locale, figures))}</dd>
            </div>
        }
    };
    let lines = ProofKind::ALL.iter().map(line).collect_view();
    let weakest = match reading::weakest(&reading) {
        Some((kind, Figures { missed, chances, .. })) => {
            let params = Pattern::of(kind)
                .map_or(PuzzleParams::Theme(Theme::of(kind)), PuzzleParams::Pattern);
            let label =
                i18n.text(move |it| say!(it, trainer.weakest, name = names::kind(it, kind)));
            let detail = text!(i18n, trainer.evidence, missed, chances);
            view! { <Link to=Address::Puzzles(params) label detail class="primary" action="practise" /> }.into_any()
        }
        None => view! { <p>{text!(i18n, trainer.no_weakest)}</p> }.into_any(),
    };
    view! {
        <p class="quiet">{text!(i18n, trainer.about_reading, games, enough = ENOUGH)}</p>
        {weakest}
        <dl class="skills">{lines}</dl>
    }
}

fn in_words(locale: Locale, figures: Option<Figures>) -> String {
    match figures {
        Some(Figures { chances, missed, mean_ms: Some(ms), .. }) => {
            let tenths = ms.saturating_add(50) / 100;
            say!(
                locale,
                trainer.takes_and_missed,
                seconds = format!("{}.{}", tenths / 10, tenths % 10),
                missed,
                chances
            )
        }
        Some(Figures { chances, missed, .. }) => {
            say!(locale, trainer.missed, missed, chances)
        }
        None => say!(locale, trainer.too_few).into(),
    }
}

fn slowness(locale: Locale, figures: Option<Figures>) -> String {
    match figures.map_or(0, |figures| figures.slow) {
        0 => String::new(),
        slow => {
            [say!(locale, phrases.between_sentences), &say!(locale, trainer.slow, slow)].concat()
        }
    }
}
