//! The result of the game, its figures and its luck.

use crate::text::figures::percent;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::{ClickUse, Quality, Rules, Statistics, Status};
use ninesquare_player::address::Address;
use ninesquare_player::history::record::Ending;
use ninesquare_player::review::timeline::Kind;

use super::grades::name;
use super::playback::{Subject, use_playback};
use crate::browser::time;
use crate::components::figures::Figures;
use crate::components::icons;
use crate::components::layout::Fact;
use crate::components::link::Link;
use crate::text::figures::{hundredths, or_dash};
use crate::text::{Locale, names, say, text, use_i18n};

const QUALITIES: [Quality; 7] = [
    Quality::Certain,
    Quality::Toss,
    Quality::GoodGuess,
    Quality::PoorGuess,
    Quality::ForcedGuess,
    Quality::NeedlessGuess,
    Quality::Blunder,
];

#[component]
pub fn Summary() -> impl IntoView {
    let (i18n, playback) = (use_i18n(), use_playback());
    let subject = playback.subject.get_value();
    let Subject { save, record, .. } = &subject;
    let statistics = match record.as_ref().zip(subject.import()) {
        Some((record, import)) => {
            Statistics::counted(&save.game, record.score.time_ms, import.clicks)
        }
        None => Statistics::of(&save.game),
    };
    let ending = match (record, save.game.status()) {
        (Some(record), _) => record.ending,
        (_, Status::Won) => Ending::Won,
        (_, Status::Lost) => Ending::Lost,
        _ => Ending::Abandoned,
    };
    let label = match ending {
        Ending::Won if save.help_to_tell().is_empty() => text!(i18n, review.beat),
        Ending::Won => text!(i18n, review.beat_assisted),
        _ => text!(i18n, review.play_board),
    };
    let challenge = Address::of_challenge(save)
        .map(|to| view! { <Link to label icon=icons::CUP class="primary" /> });
    let (Statistics { score, clicks, .. }, is_won) = (statistics, ending == Ending::Won);
    let zini =
        Signal::derive(move || or_dash(playback.found(|it| it.zini).map(|it| it.to_string())));
    let luck = i18n.text(move |locale| {
        if playback.coach.rules == Rules::NoLuck {
            let forced = playback.found(|it| {
                Some(it.assessments.iter().filter(|it| it.quality.is_forced()).count())
            });
            return forced
                .map(|guesses| names::forced_guesses(locale, guesses))
                .unwrap_or_default();
        }
        match playback.found(|it| it.luck).map(|it| (it.guesses, it.chance)) {
            None => String::new(),
            Some((0, _)) => say!(locale, review.no_luck).into(),
            Some((guesses, ..0.01)) => say!(locale, review.luck_slim, guesses),
            Some((1, chance)) => say!(locale, review.luck_one, chance = percent(chance)),
            Some((guesses, chance)) => say!(locale, review.luck, guesses, chance = percent(chance)),
        }
    });
    view! {
        <section class="summary">
            <div class="spread">
                <p class="headline" class:won=is_won role="status">
                    {i18n.text(move |locale| names::ending(locale, ending, score.time_ms))}
                </p>
                {challenge}
            </div>
            <p class="quiet origin">{i18n.text(move |locale| origin(locale, &subject))}</p>
            <Figures score is_won>
                <Fact name=text!(i18n, figures.zini) value=zini />
            </Figures>
            <dl class="figures inline">
                <Fact name=text!(i18n, figures.left) value=clicks.left.to_string() />
                <Fact name=text!(i18n, figures.right) value=clicks.right.to_string() />
                <Fact name=text!(i18n, figures.chord) value=clicks.chord.to_string() />
                <Fact name=text!(i18n, figures.wasted) value=clicks.total().saturating_sub(clicks.effective).to_string() />
            </dl>
            <p class="luck">{luck}</p>
            <MoreFigures statistics />
        </section>
    }
}

/// Where the game is from, and the help that it had.
fn origin(locale: Locale, subject: &Subject) -> String {
    let assists = subject.save.help_to_tell();
    let help = (!assists.is_empty()).then(|| match names::assists(locale, assists) {
        help if help.is_empty() => say!(locale, common.assisted).into(),
        help => say!(locale, review.assisted_with, help),
    });
    let record = subject.record.as_ref();
    let moved = (!subject.can_be_judged()).then(|| say!(locale, review.not_graded).into());
    let parts = [
        record.map(|it| names::record(locale, it)),
        record.map(|it| time::stamp(it.ended_at)),
        help,
        moved,
    ];
    parts.into_iter().flatten().collect::<Vec<String>>().join(" · ")
}

#[component]
fn MoreFigures(statistics: Statistics) -> impl IntoView {
    let (i18n, playback) = (use_i18n(), use_playback());
    let ratio = |value: Option<f64>| or_dash(value.map(|it| hundredths((it * 100.0 + 0.5) as u32)));
    let unneeded = Signal::derive(move || {
        let count = playback
            .found(|it| Some(it.uses.iter().filter(|&&it| it == ClickUse::UnneededFlag).count()));
        or_dash(count.map(|count| count.to_string()))
    });
    let graded = move |quality: Quality| {
        let count = playback
            .found(|it| Some(it.assessments.iter().filter(|it| it.quality == quality).count()))?;
        let name = i18n.text(move |locale| name(locale, Kind::Graded(quality)));
        (count > 0).then(|| view! { <Fact name value=count.to_string() /> })
    };
    view! {
        <details>
            <summary>{text!(i18n, review.more_figures)}</summary>
            <dl class="figures">
                <Fact name=text!(i18n, figures.ioe) value=ratio(statistics.ioe()) />
                <Fact name=text!(i18n, figures.correctness) value=ratio(statistics.correctness()) />
                <Fact name=text!(i18n, figures.throughput) value=ratio(statistics.throughput()) />
                <Fact name=text!(i18n, figures.stnb) value=ratio(statistics.stnb()) />
                <Fact name=text!(i18n, figures.unneeded_flags) value=unneeded />
                {move || QUALITIES.into_iter().filter_map(graded).collect_view()}
            </dl>
            <p class="quiet">{text!(i18n, review.figures_help)}</p>
        </details>
    }
}
