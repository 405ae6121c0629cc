//! The review of a game: its replay, with a grade for each move.

mod chart;
mod grades;
mod replay;
mod transport;

use leptos::prelude::*;

use super::{dead_end, waiting};
use crate::app::browser::spawn;
use crate::app::clock::Clock;
use crate::app::components::board::Board;
use crate::app::components::coaching::{Advised, Figures, coach_buttons};
use crate::app::components::controls::{Button, Link, group, status, views};
use crate::app::components::hud::{Counter, Timer, Zoom, arena};
use crate::app::components::{icons, page::page};
use crate::app::exchange::share_route;
use crate::app::live::{dynamic, nothing};
use crate::app::navigation::{go, settle_focus};
use crate::app::routes::{Route, began_safely, safe_first_cell};
use crate::app::state::app;
use crate::app::store::{Record, Save, Source, history, new_id};
use crate::app::text::{mines, review as t};
use crate::engine::minesweeper::{Game, Score, Status};
use replay::Replay;

pub fn recorded(key: String) -> AnyView {
    let found = RwSignal::new(None::<Option<Record>>);
    spawn(async move { drop(found.try_set(Some(history::get(key).await))) });
    dynamic(move || match found.get() {
        None => waiting(mines::REVIEW),
        Some(None) => dead_end(mines::REVIEW, t::NOT_STORED.into(), nothing()),
        Some(Some(Record { game, source, .. })) => untrack(|| {
            settle_focus();
            let safe_start = began_safely(&game, source);
            scene(game, safe_start, true)
        }),
    })
}

/// Someone else's game opens before its first move, so that its board can still be played fairly.
pub fn shared(game: Game, safe_start: bool) -> AnyView {
    let own = app().handed.read_value().as_ref().is_some_and(|save| save.game == game);
    scene(game, safe_start, own)
}

fn scene(game: Game, safe_start: bool, at_end: bool) -> AnyView {
    let (score, won) = (Score::of(&game), game.status() == Status::Won);
    let challenge = Route::of_board(&game, won.then_some(score.time_ms)).map(|to| {
        let label = if won { t::BEAT } else { t::PLAY_BOARD };
        view! { <Link to label icon=icons::CUP class="primary" /> }
    });
    let replay = Replay::new(game, safe_start, at_end);
    let Replay { session, viewer, coach, now_ms, .. } = replay;
    let hud = views![
        group("", views![view! { <Counter session /> }]),
        view! { <Zoom viewer /> },
        group("", views![view! { <Timer clock=move || Clock::stopped_at(now_ms.get()) /> }]),
    ];
    let share = move || {
        let route = Route::Replay { game: replay.game.get_value(), safe_start };
        share_route(&route, mines::REPLAY_COPIED);
    };
    let mut tools = coach_buttons(coach, (move || replay.stop()).into());
    tools.push(
        view! { <Button label=mines::SHARE icon=icons::SHARE action="share" press=share /> }
            .into_any(),
    );
    let playable = move || session.read().takes_moves() && session.read().game().layout().is_some();
    let onward = view! {
        <Button label=t::PLAY_FROM_HERE icon=icons::PLAY enabled=playable press=move || play_on(replay) />
    };
    let messages = views![
        transport::controls(replay),
        chart::chart(replay),
        status("told", views![grades::current(replay), view! { <Advised coach viewer /> }]),
        group("tools", tools),
        group("row next", views![onward, challenge.map_or_else(nothing, IntoAny::into_any)]),
        view! { <Figures score won /> },
        grades::overview(replay),
    ];
    let board = views![view! { <Board session viewer coach /> }];
    page(
        "play review",
        mines::REVIEW.into(),
        vec![arena(viewer, hud, board, vec![group("messages", messages)])],
    )
}

fn play_on(replay: Replay) {
    let source = Source::Fixed { start: safe_first_cell(&replay.game.read_value()) };
    let save = Save { id: new_id(), source, ..replay.session.read().save.clone() };
    let Some(route) = Route::of_save(&save) else { return };
    go(&route);
    app().handed.set_value(Some(save));
}
