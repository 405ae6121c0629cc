//! The day's board: getting it, and where the player stands with it.

use leptos::prelude::*;

use super::{begin, calendar, play::Play, resume, scene};
use crate::app::browser::{events::Keeper, jobs, spawn, time};
use crate::app::components::controls::{Button, group, paragraph, views};
use crate::app::components::icons;
use crate::app::exchange::copy;
use crate::app::live::{dynamic, effect, nothing, when};
use crate::app::navigation::{go, link_to, settle_focus};
use crate::app::routes::Route;
use crate::app::scenes::{dead_end, waiting};
use crate::app::state::{app, close_dialog, open_dialog};
use crate::app::store::{Category, Day, Outcome, Source, Summary, history};
use crate::app::text::{common, mines as t, names};
use crate::engine::Date;
use crate::engine::minesweeper::Game;
use crate::worker::messages::{Reply, Request};

pub fn daily(asked: Option<Date>) -> AnyView {
    let Some(date) = asked.or_else(time::today) else {
        return dead_end(common::DAILY, t::NO_DATE.into(), nothing());
    };
    let resumed =
        resume(&|save| matches!(save.source, Source::Daily { date: day, .. } if day == date));
    if let Some(session) = resumed {
        return scene(session, None);
    }
    let reply = RwSignal::new(None::<Option<Reply>>);
    Keeper::new().keep(jobs::ask(&Request::Daily(date.number()), move |it| reply.set(Some(it))));
    dynamic(move || match reply.get() {
        None => waiting(common::DAILY),
        Some(Some(Reply::Daily(layout, start))) => untrack(|| {
            settle_focus();
            scene(begin(Source::Daily { date, start }, Game::on(layout), false), None)
        }),
        Some(_) => {
            let again =
                view! { <Button label=common::TRY_AGAIN press=move || go(&Route::Daily(asked)) /> };
            dead_end(common::DAILY, t::NO_WORKER.into(), again.into_any())
        }
    })
}

/// The streak, the first attempt's result, and the way to the calendar.
pub fn standing(play: Play, date: Date) -> AnyView {
    let summary = RwSignal::new(Summary::default());
    effect(move || {
        play.filed.track();
        spawn(async move {
            let all = history::summaries().await;
            let found =
                all.into_iter().find(|it| it.category == Category::Daily).unwrap_or_default();
            // A board that was played before is a known one.
            let known = found.day(date).is_some();
            if summary.try_set(found).is_none() && known {
                play.session.update(|it| it.save.assisted |= !it.game().status().is_over());
            }
        });
    });
    let streak = move || time::today().map_or(0, |today| summary.read().daily_streak(today));
    let day = move || summary.read().day(date);
    let line = move || match day() {
        Some(day) => t::DAY_RESULT.with(&[&result(&day)]),
        None => t::FIRST_ATTEMPT.now(),
    };
    let copy_result = move || {
        let Some(day) = day() else { return };
        let sign = if day.outcome == Outcome::Won { "🚩" } else { "💥" };
        let lines = [
            t::DAILY_HEADING.with(&[&date]),
            format!("{sign} {}", result(&day)),
            t::DAILY_STREAK.with(&[&streak()]),
            link_to(&Route::Daily(Some(date))),
        ];
        copy(lines.join("\n"), t::TEXT_COPIED);
    };
    let buttons = views![
        view! { <Button label=t::CALENDAR icon=icons::CALENDAR press=move || calendar::open(date, summary.get()) /> },
        when(
            move || day().is_some(),
            move || {
                view! { <Button label=t::COPY_RESULT icon=icons::COPY press=copy_result /> }
                    .into_any()
            }
        ),
    ];
    let streak = paragraph("target", move || t::DAILY_STREAK.with(&[&streak()]));
    group(
        "standing",
        vec![group("", vec![streak, paragraph("quiet", line)]), group("row", buttons)],
    )
}

/// One slip of a finger must not end a streak.
pub fn ask_to_give_up(play: Play) {
    open_dialog(t::GIVE_UP_TITLE, move || {
        let give_up = move || {
            close_dialog();
            play.start_over(true);
        };
        let buttons = views![
            view! { <Button label=common::CANCEL press=close_dialog /> },
            view! { <Button label=t::GIVE_UP class="danger" press=give_up /> },
        ];
        group("stack", vec![paragraph("", t::FIRST_ATTEMPT), group("row", buttons)])
    });
}

pub fn result(day: &Day) -> String {
    let told = names::outcome(day.outcome, day.time_ms, app().lang.get());
    if day.assisted { format!("{told} · {}", common::ASSISTED.now()) } else { told }
}
