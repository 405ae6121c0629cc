//! The grade of the move on show, and those of the whole game.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Action, Grade, Graded, Move, Size};
use ninesquare_player::timeline::{Kind, Moment};
use ninesquare_worker::explanation::percent;

use super::replay::use_replay;
use crate::components::button::Button;
use crate::components::layout::{Alert, Fact};
use crate::text::errors::Describe;
use crate::text::{Locale, figures, names, td_string, text, use_i18n};

const GRADES: [Grade; 4] =
    [Grade::Certain, Grade::ForcedGuess, Grade::NeedlessGuess, Grade::Blunder];

/// The last move, and its grade if it opened something. A replay that is playing is not narrated.
#[component]
pub fn CurrentMove() -> impl IntoView {
    let (i18n, replay) = (use_i18n(), use_replay());
    let step = move || {
        let game = replay.game.read();
        game.moves().last().map(
            |&step| view! { <p class="quiet">{describe(i18n.locale(), step, game.size())}</p> },
        )
    };
    let grade = move || {
        let (grades, made, locale) = (replay.grades.read(), replay.made.get(), i18n.locale());
        let graded =
            *grades.as_ref()?.as_ref().ok()?.iter().find(|it| it.index as usize + 1 == made)?;
        let kind = Kind::Graded(graded.grade);
        Some(view! {
            <p class=class(kind)>{name(locale, kind)}</p>
            <p>{reason(locale, graded)}</p>
        })
    };
    view! {
        <div class="move" aria-live=move || if replay.is_playing.get() { "off" } else { "polite" }>
            {step}
            {grade}
        </div>
    }
}

#[component]
pub fn Overview() -> impl IntoView {
    let (i18n, replay) = (use_i18n(), use_replay());
    move || match &*replay.grades.read() {
        None => view! { <p class="quiet late">{text!(i18n, review.grading)}</p> }.into_any(),
        &Some(Err(error)) => view! { <Alert message=error.describe(i18n.locale()) /> }.into_any(),
        Some(Ok(grades)) => {
            let count = |grade: Grade| {
                let value = grades.iter().filter(|it| it.grade == grade).count().to_string();
                view! { <Fact name=i18n.text(move |locale| name(locale, Kind::Graded(grade))) value /> }
            };
            let moments = replay.moments();
            view! {
                <div class="stack">
                    <dl class="figures grades">{GRADES.into_iter().map(count).collect_view()}</dl>
                    <h2>{text!(i18n, review.moments)}</h2>
                    <div class="moments">
                        {moments.is_empty().then(|| view! { <p class="quiet">{text!(i18n, review.no_moments)}</p> })}
                        {moments.into_iter().map(|moment| view! { <KeyMoment moment /> }).collect_view()}
                    </div>
                </div>
            }
            .into_any()
        }
    }
}

#[component]
fn KeyMoment(moment: Moment) -> impl IntoView {
    let (Moment { made, kind }, replay) = (moment, use_replay());
    let label = use_i18n().text(move |locale| {
        let label =
            format!("{} · {}", figures::time(locale, replay.time_at(made)), name(locale, kind));
        if let Kind::Think(ms) = kind {
            format!("{label} ({})", figures::time(locale, ms))
        } else {
            label
        }
    });
    view! { <Button label class=class(kind) on_press=move || replay.seek(made) /> }
}

/// The class that gives a kind of moment its colour and its sign.
pub fn class(kind: Kind) -> &'static str {
    match kind {
        Kind::Graded(Grade::Certain) => "grade certain",
        Kind::Graded(Grade::ForcedGuess) => "grade forced",
        Kind::Graded(Grade::NeedlessGuess) => "grade needless",
        Kind::Graded(Grade::Blunder) => "grade blunder",
        Kind::Graded(Grade::Unknown) => "grade",
        Kind::Think(_) => "grade think",
    }
}

pub fn name(locale: Locale, kind: Kind) -> &'static str {
    match kind {
        Kind::Graded(Grade::Certain) => td_string!(locale, review.certain),
        Kind::Graded(Grade::ForcedGuess) => td_string!(locale, review.forced_guess),
        Kind::Graded(Grade::NeedlessGuess) => td_string!(locale, review.needless_guess),
        Kind::Graded(Grade::Blunder) => td_string!(locale, review.blunder),
        Kind::Graded(Grade::Unknown) => td_string!(locale, review.ungraded),
        Kind::Think(_) => td_string!(locale, review.long_think),
    }
}

fn reason(locale: Locale, graded: Graded) -> String {
    let [risk, lowest] = [graded.risk, graded.lowest].map(|it| percent(it.unwrap_or_default()));
    match (graded.grade, graded.risk) {
        (Grade::Certain, _) => td_string!(locale, review.why_certain).into(),
        (Grade::Blunder, _) => td_string!(locale, review.why_blunder).into(),
        (Grade::Unknown, _) | (_, None) => td_string!(locale, review.why_ungraded).into(),
        (Grade::ForcedGuess, _) => td_string!(locale, review.why_forced, risk, lowest),
        (Grade::NeedlessGuess, _) => td_string!(locale, review.why_needless, risk),
    }
}

fn describe(locale: Locale, step: Move, size: Size) -> String {
    let place = names::place(locale, size.locate(step.cell));
    match step.action {
        Action::Open => td_string!(locale, review.open_at, place),
        Action::Chord => td_string!(locale, review.chord_at, place),
        Action::Flag => td_string!(locale, review.flag_at, place),
        Action::Question => td_string!(locale, review.question_at, place),
        Action::Unmark => td_string!(locale, review.unmark_at, place),
    }
}
