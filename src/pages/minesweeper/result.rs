//! What follows the headline of a result: what the game achieved, where to go next, and its figures.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::formats::encode_game;
use ninesquare_engine::minesweeper::{Deal, Rules, Score, Status};
use ninesquare_player::address::{Address, RaceParams};
use ninesquare_player::game::save::Save;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::summary::{MEANS, Summary};
use ninesquare_worker::jobs::CountGuesses;

use super::play::use_play;
use crate::components::figures::Figures;
use crate::components::link::Link;
use crate::components::practise::PractiseThis;
use crate::hooks::job::use_job;
use crate::hooks::summary::use_summary;
use crate::providers::settings::use_settings;
use crate::text::{Locale, figures, names, say, text, use_i18n};

/// The step that the result suggests: a race with whoever set the time to beat, a harder level, the
/// lesson of a mistake, or a fairer board.
#[component]
pub fn Suggestion() -> impl IntoView {
    let save = use_play().attempt.read_untracked().save().clone();
    match save.game.status() {
        Status::Won if save.challenge.is_some() => {
            view! { <Link to=Address::Race(RaceParams::New) label=text!(use_i18n(), race.challenge) /> }.into_any()
        }
        Status::Won => view! { <StepUp category=save.source.category() /> }.into_any(),
        _ => view! { <NoGuessOffer /> <PractiseThis save /> }.into_any(),
    }
}

#[component]
pub fn Outcome() -> impl IntoView {
    let (save, settings) = (use_play().attempt.read_untracked().save().clone(), use_settings());
    let (score, is_won) = (Score::of(&save.game), save.game.status() == Status::Won);
    let guesses = (is_won && save.source.rules() == Rules::NoLuck)
        .then(|| view! { <ForcedGuesses job=CountGuesses { replay: encode_game(&save.game) } /> });
    view! {
        {is_won.then(|| view! { <div class="row feats"><Praise save /> {guesses}</div> })}
        <Show when=move || settings.get().result_figures>
            <Figures score is_won />
        </Show>
    }
}

#[component]
fn ForcedGuesses(job: CountGuesses) -> impl IntoView {
    let (i18n, counted) = (use_i18n(), use_job(move || Some(job.clone())));
    move || Some(view! { <p>{names::forced_guesses(i18n.locale(), (*counted.get()?)?)}</p> })
}

/// The records that a win set and the challenge that it met, or else the time to aim for.
#[component]
fn Praise(save: Save) -> impl IntoView {
    let (i18n, settings, category) = (use_i18n(), use_settings(), save.source.category());
    let summary = use_summary(category);
    move || {
        let (locale, summary) = (i18n.locale(), summary.get()?);
        let mut feats = feats(locale, &save, &summary, settings.get().result_figures);
        let best =
            summary.best_times.first().filter(|_| feats.is_empty() && save.assists.is_empty());
        let aim = best
            .map(|it| say!(locale, minesweeper.your_best, time = figures::time(locale, it.value)));
        feats.extend(logbook_feats(locale, &save, &summary));
        let feats = feats.into_iter().map(|line| view! { <p class="best">{line}</p> });
        Some((feats.collect_view(), aim.map(|line| view! { <p>{line}</p> })))
    }
}

#[component]
fn StepUp(category: Category) -> impl IntoView {
    let (i18n, summary) = (use_i18n(), use_summary(category));
    move || {
        let Category::Dealt { level, deal, logic, rules } = category.step_up(summary.get()?.won)?
        else {
            return None;
        };
        let label = text!(i18n, minesweeper.try_harder, level = names::level(i18n.locale(), level));
        Some(view! { <Link to=Address::of_deal(level, deal, logic).under(rules) label /> })
    }
}

fn feats(locale: Locale, save: &Save, summary: &Summary, shows_figures: bool) -> Vec<String> {
    // A first win holds every record, having beaten none.
    let is_first = summary.won == 1 && summary.bests(save.id).time;
    let bests = if is_first { Default::default() } else { summary.bests(save.id) };
    let beaten = save.challenge.and_then(|challenge| {
        let margin = figures::time(locale, challenge.beaten_by_ms(save.game.time_ms())?);
        Some(say!(
            locale,
            minesweeper.beaten,
            time = figures::time(locale, challenge.time_ms),
            margin
        ))
    });
    let lines = [
        is_first.then(|| say!(locale, minesweeper.first_win).into()),
        bests.time.then(|| say!(locale, minesweeper.best_time).into()),
        (bests.speed && shows_figures).then(|| say!(locale, minesweeper.best_speed).into()),
        (bests.efficiency && shows_figures)
            .then(|| say!(locale, minesweeper.best_efficiency).into()),
        beaten,
    ];
    lines.into_iter().flatten().collect()
}

/// A best time is the best at its 3BV too, which then goes without saying.
fn logbook_feats(locale: Locale, save: &Save, summary: &Summary) -> Vec<String> {
    let bests = summary.bests(save.id);
    let at_bbbv = (bests.at_bbbv && !bests.time)
        .then(|| say!(locale, logbook.set_at_bbbv, bbbv = Score::of(&save.game).bbbv));
    let means = MEANS.into_iter().zip(bests.means).filter_map(|(wins, mean)| {
        Some(say!(locale, logbook.set_mean, wins, time = figures::time(locale, mean?)))
    });
    at_bbbv.into_iter().chain(means).collect()
}

/// After a loss that luck decided, the deal in which it decides nothing.
#[component]
fn NoGuessOffer() -> impl IntoView {
    let (i18n, play) = (use_i18n(), use_play());
    let level = play.attempt.read_untracked().level_without_guesses();
    move || {
        let level = level.filter(|_| play.coach.advice.get().is_some_and(|it| it.is_unlucky))?;
        let to = Address::of_level(level, Deal::NoGuess);
        Some(view! { <Link to label=text!(i18n, minesweeper.try_no_guess) /> })
    }
}
