//! The list of key moments, and what is said of the move on show.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Action, ClickUse, Move};
use ninesquare_player::review::timeline::{Kind, Moment};

use super::grades::{class, name, reason};
use super::playback::{Playback, use_playback};
use crate::components::button::Button;
use crate::components::work::WorkReport;
use crate::text::{Locale, figures, names, say, text, use_i18n};

#[component]
pub fn KeyMoments() -> impl IntoView {
    let (i18n, playback) = (use_i18n(), use_playback());
    let moments = move || playback.found(|it| Some(it.moments.clone()));
    view! {
        <section class="key">
            <h2>{text!(i18n, review.moments)}</h2>
            <div class="moments">
                <WorkReport work=playback.reviewed.work waiting=text!(i18n, review.grading) />
                <Show when=move || moments().is_some_and(|it| it.is_empty())>
                    <p class="quiet">{text!(i18n, review.no_moments)}</p>
                </Show>
                {move || moments().into_iter().flatten().map(|moment| view! { <KeyMoment moment /> }).collect_view()}
            </div>
        </section>
    }
}

#[component]
fn KeyMoment(moment: Moment) -> impl IntoView {
    let playback = use_playback();
    let label = use_i18n().text(move |locale| {
        let time = figures::time(locale, time_of(playback, moment));
        match moment.kind {
            Kind::Pause(ms) => {
                say!(locale, review.pause_at, length = figures::time(locale, ms), time)
            }
            kind => say!(locale, review.grade_at, grade = name(locale, kind), time),
        }
    });
    view! { <Button label class=class(moment.kind) pressed=move || playback.moment.get() == Some(moment) on_press=move || playback.visit(moment) /> }
}

/// When a move was made, or when the pause before it began.
pub fn time_of(playback: Playback, moment: Moment) -> u32 {
    let pause = if let Kind::Pause(ms) = moment.kind { ms } else { 0 };
    playback.time_at(moment.index + 1).saturating_sub(pause)
}

/// The move on show, and its grade if it opened something. A replay that is playing is not narrated.
#[component]
pub fn CurrentMove() -> impl IntoView {
    let (i18n, playback) = (use_i18n(), use_playback());
    let step = i18n.text(move |locale| match playback.step_on_show() {
        None => say!(locale, review.before_first).into(),
        Some((_, step)) if playback.moment.get().is_some() => {
            say!(locale, review.next, step = describe(locale, step, playback))
        }
        Some((_, step)) => describe(locale, step, playback),
    });
    let remark = move || {
        playback.subject.read_value().can_be_judged().then_some(())?;
        let (locale, (index, _)) = (i18n.locale(), playback.step_on_show()?);
        let (class, title, words) = playback.found(|found| {
            if let Some(kind @ Kind::Pause(ms)) = playback.moment.get().map(|it| it.kind) {
                let [length, pace] = [ms, found.pace_ms].map(|ms| figures::time(locale, ms));
                return Some((
                    class(kind),
                    name(locale, kind),
                    say!(locale, review.why_pause, length, pace),
                ));
            }
            if let Some(&step) = found.assessments.iter().find(|it| it.index as usize == index) {
                let kind = Kind::Graded(step.quality);
                return Some((class(kind), name(locale, kind), reason(locale, step)));
            }
            let (title, words) = match found.uses.get(index)? {
                ClickUse::Wasted => {
                    (say!(locale, review.wasted_click), say!(locale, review.why_wasted))
                }
                ClickUse::UnneededFlag => {
                    (say!(locale, review.unneeded_flag), say!(locale, review.why_unneeded))
                }
                _ => return None,
            };
            Some(("grade", title, words.into()))
        })?;
        Some(view! { <p><strong class=class>{title}</strong>" "{words}</p> })
    };
    view! {
        <div class="move" aria-live=move || if playback.is_playing.get() { "off" } else { "polite" }>
            <p class="quiet">{step}</p>
            {remark}
        </div>
    }
}

/// Rows and columns are those of the screen.
fn describe(locale: Locale, step: Move, playback: Playback) -> String {
    let (column, row) = playback.viewport.size.locate(step.cell);
    let place = names::place(
        locale,
        if playback.viewport.is_turned.get() { (row, column) } else { (column, row) },
    );
    match step.action {
        Action::Open => say!(locale, review.open_at, place),
        Action::Chord => say!(locale, review.chord_at, place),
        Action::Flag => say!(locale, review.flag_at, place),
        Action::Question => say!(locale, review.question_at, place),
        Action::Unmark => say!(locale, review.unmark_at, place),
    }
}
