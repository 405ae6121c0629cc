//! The list of key moments, and what is said of the move on show.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Action, ClickUse, Move};
use ninesquare_player::timeline::{Kind, Moment};

use super::grades::{class, name, reason};
use super::playback::{Playback, use_playback};
use crate::components::button::Button;
use crate::components::layout::Alert;
use crate::text::errors::Describe;
use crate::text::{Locale, figures, names, td_string, text, use_i18n};

#[component]
pub fn KeyMoments() -> impl IntoView {
    let (i18n, playback) = (use_i18n(), use_playback());
    let list = move || match &*playback.reviewed.read() {
        None => view! { <p class="quiet late">{text!(i18n, review.grading)}</p> }.into_any(),
        &Some(Err(error)) => view! { <Alert message=error.describe(i18n.locale()) /> }.into_any(),
        Some(Ok(it)) if it.moments.is_empty() => {
            view! { <p class="quiet">{text!(i18n, review.no_moments)}</p> }.into_any()
        }
        Some(Ok(it)) => it
            .moments
            .iter()
            .map(|&moment| view! { <KeyMoment moment /> })
            .collect_view()
            .into_any(),
    };
    view! {
        <section class="key">
            <h2>{text!(i18n, review.moments)}</h2>
            <div class="moments">{list}</div>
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
                td_string!(locale, review.pause_at, length = figures::time(locale, ms), time)
            }
            kind => td_string!(locale, review.grade_at, grade = name(locale, kind), time),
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
        None => td_string!(locale, review.before_first).into(),
        Some((_, step)) if playback.moment.get().is_some() => {
            td_string!(locale, review.next, step = describe(locale, step, playback))
        }
        Some((_, step)) => describe(locale, step, playback),
    });
    let remark = move || {
        let (locale, (index, _)) = (i18n.locale(), playback.step_on_show()?);
        let (class, title, words) = playback.found(|found| {
            if let Some(kind @ Kind::Pause(ms)) = playback.moment.get().map(|it| it.kind) {
                let [length, pace] = [ms, found.pace_ms].map(|ms| figures::time(locale, ms));
                return Some((
                    class(kind),
                    name(locale, kind),
                    td_string!(locale, review.why_pause, length, pace),
                ));
            }
            if let Some(&step) = found.assessments.iter().find(|it| it.index as usize == index) {
                let kind = Kind::Graded(step.quality);
                return Some((class(kind), name(locale, kind), reason(locale, step)));
            }
            let (title, words) = match found.uses.get(index)? {
                ClickUse::Wasted => {
                    (td_string!(locale, review.wasted_click), td_string!(locale, review.why_wasted))
                }
                ClickUse::UnneededFlag => (
                    td_string!(locale, review.unneeded_flag),
                    td_string!(locale, review.why_unneeded),
                ),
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
        Action::Open => td_string!(locale, review.open_at, place),
        Action::Chord => td_string!(locale, review.chord_at, place),
        Action::Flag => td_string!(locale, review.flag_at, place),
        Action::Question => td_string!(locale, review.question_at, place),
        Action::Unmark => td_string!(locale, review.unmark_at, place),
    }
}
