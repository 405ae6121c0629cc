//! What is said beside the board: how to begin, the coach's advice, and the result.

use leptos::prelude::*;

use super::play::Play;
use crate::app::components::coaching::{Advised, Figures};
use crate::app::components::controls::{self, Button, group, paragraph, views};
use crate::app::components::icons;
use crate::app::live::{dynamic, nothing, when};
use crate::app::navigation::go;
use crate::app::routes::Route;
use crate::app::session::Session;
use crate::app::state::app;
use crate::app::store::Source;
use crate::app::text::{Text, figures, mines as t};
use crate::engine::minesweeper::{Score, Status};

pub fn messages(play: Play, beat_ms: Option<u32>) -> AnyView {
    let Play { session, viewer, coach, .. } = play;
    let status = Memo::new(move |_| session.read().game().status());
    let headline = dynamic(move || match status.get() {
        Status::Won => group("headline won", vec![paragraph("", t::WON), praise(play, beat_ms)]),
        Status::Lost => group("headline", vec![paragraph("", t::LOST)]),
        _ => nothing(),
    });
    let figures = when(
        move || status.get().is_over(),
        move || {
            let score = Score::of(session.read_untracked().game());
            view! { <Figures score won=status.get() == Status::Won /> }.into_any()
        },
    );
    let dealt = matches!(session.read().save.source, Source::Dealt { .. });
    let again = if dealt { t::NEW_GAME } else { t::PLAY_AGAIN };
    let next = when(
        move || status.get().is_over(),
        move || {
            group(
                "row next",
                views![
                    view! { <Button label=t::REVIEW icon=icons::CHART action="review" press=move || review(play) /> },
                    view! { <Button label=again class="primary" press=move || play.restart(false) /> },
                ],
            )
        },
    );
    let first_id = session.read().save.id;
    let tip = |wanted: fn(&Session, u64) -> bool, tips: &'static [(&'static str, Text)]| {
        let due = move || {
            status.get() == Status::Ready
                && coach.telling.read().is_none()
                && wanted(&session.read(), first_id)
        };
        when(due, move || {
            group("quiet", tips.iter().map(|&(class, text)| paragraph(class, text)).collect())
        })
    };
    let start_tip = tip(|session, _| session.start.is_some(), &[("", t::START_TIP)]);
    // The controls are told once, before the first game.
    let controls_tip = tip(
        |session, first_id| session.save.id == first_id,
        &[("for-mouse", t::MOUSE_TIP), ("for-touch", t::TOUCH_TIP)],
    );
    let target = beat_ms.map(|ms| paragraph("target", move || t::TO_BEAT.with(&[&time(ms)])));
    // On a fixed board it goes without saying until the end.
    let assisted = move || {
        let save = &session.read().save;
        save.assisted && (status.get().is_over() || !matches!(save.source, Source::Fixed { .. }))
    };
    views![
        controls::status("told", views![headline, view! { <Advised coach viewer /> }, figures]),
        next,
        target.unwrap_or_else(nothing),
        start_tip,
        controls_tip,
        when(assisted, || paragraph("quiet assisted", t::SETS_NO_RECORD)),
    ]
    .into_any()
}

fn time(ms: u32) -> String {
    figures::time(ms, app().lang.get())
}

fn praise(play: Play, beat_ms: Option<u32>) -> AnyView {
    let own_ms = play.session.read_untracked().game().time_ms();
    dynamic(move || {
        let bests = play.bests.get();
        let all = [
            (bests.time, t::BEST_TIME),
            (bests.speed, t::BEST_SPEED),
            (bests.efficiency, t::BEST_EFFICIENCY),
        ];
        let mut lines: Vec<String> = all.iter().filter(|it| it.0).map(|it| it.1.now()).collect();
        let beaten = beat_ms.filter(|ms| ms / 10 > own_ms / 10);
        lines.extend(beaten.map(|ms| t::BEATEN.with(&[&time(ms), &time(ms - own_ms / 10 * 10)])));
        lines.into_iter().map(|line| paragraph("best", line)).collect::<Vec<AnyView>>().into_any()
    })
}

fn review(play: Play) {
    let save = play.session.read().save.clone();
    go(&Route::of_replay(save.game.clone(), save.source));
    // So that Back finds the game as it ended.
    app().handed.set_value(Some(save));
}
