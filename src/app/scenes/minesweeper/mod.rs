//! The Minesweeper scene, and how each of its routes finds its game.

mod calendar;
mod daily;
mod dealing;
mod play;
mod result;
mod sharing;
mod tools;

use leptos::prelude::*;

pub use daily::daily;

use crate::app::browser::time;
use crate::app::components::board::Board;
use crate::app::components::controls::{Button, Link, group, paragraph, views};
use crate::app::components::hud::{Counter, Smiley, Timer, Zoom, arena};
use crate::app::components::{icons, menu::level_links, page::page};
use crate::app::input::keys::Key;
use crate::app::live::{when, words};
use crate::app::routes::Route;
use crate::app::session::{Phase, Session};
use crate::app::state::{app, settings};
use crate::app::store::{Save, Source, local, new_id};
use crate::app::text::{common, mines as t, names};
use crate::engine::minesweeper::{CellId, Deal, Game, Layout, Level, Status};
use play::Play;

pub fn dealt(level: Level, deal: Option<Deal>) -> AnyView {
    let deal =
        deal.or(Some(settings().deal).filter(|&deal| level.fits(deal))).unwrap_or(Deal::Classic);
    let source = Source::Dealt { level, deal };
    let resumed = resume(&|save| save.source == source);
    scene(resumed.unwrap_or_else(|| begin(source, Game::new(level.size()), false)), None)
}

pub fn fixed(layout: Layout, start: Option<CellId>, beat_ms: Option<u32>) -> AnyView {
    let source = Source::Fixed { start };
    let resumed = resume(&|save| save.source == source && save.game.layout() == Some(&layout));
    scene(resumed.unwrap_or_else(|| begin(source, Game::on(layout), true)), beat_ms)
}

fn begin(source: Source, game: Game, assisted: bool) -> Session {
    Session::new(Save { id: new_id(), source, game, elapsed_ms: 0, assisted, touched_at: 0 })
}

/// The game that a review handed over to play on; else one in progress, which comes back paused;
/// else the one that was left for its review.
fn resume(wanted: &dyn Fn(&Save) -> bool) -> Option<Session> {
    let handed =
        app().handed.write_value().take_if(|save| wanted(save) && !save.game.status().is_over());
    let paused = handed.is_none();
    let stored = || local::saves().into_iter().find(wanted);
    let ended = || app().handed.get_value().filter(wanted);
    let mut session = Session::new(handed.or_else(stored).or_else(ended)?);
    session.set_paused(paused, time::now());
    Some(session)
}

fn scene(session: Session, beat_ms: Option<u32>) -> AnyView {
    let source = session.save.source;
    let play = Play::new(session);
    let Play { session, viewer, coach, .. } = play;
    let paused = move || session.read().phase == Phase::Paused;
    let pause = view! {
        <Button
            label=t::PAUSE
            icon=icons::PAUSE
            class="bare"
            action="pause"
            key=Key::Pause
            on=paused
            enabled=move || session.read().game().status() == Status::Playing
            press=move || play.pause(!paused())
        />
    };
    let hud = views![
        group("", views![view! { <Counter session /> }, view! { <Zoom viewer /> }]),
        view! { <Smiley session viewer press=move || play.restart(false) /> },
        group("", views![pause, view! { <Timer clock=move || session.read().clock() /> }]),
    ];
    let curtain = when(paused, move || {
        let resume = view! {
            <Button label=t::RESUME icon=icons::PLAY class="primary" press=move || play.pause(false) />
        };
        group("curtain", views![paragraph("", t::PAUSED), resume])
    });
    let board = views![
        view! { <Board session viewer coach play=move |intent| play.act(intent) /> },
        curtain
    ];

    let mut messages = vec![dealing::progress(play), result::messages(play, beat_ms)];
    match source {
        Source::Daily { date, .. } => messages.push(daily::standing(play, date)),
        Source::Dealt { level, deal } => {
            let mut levels = level_links(deal, "", false);
            if let Some(own) = Level::NAMED.iter().position(|&named| named == level) {
                levels[own] = view! { <Button label=names::level(level) class="current" press=move || play.restart(false) /> }.into_any();
            }
            levels.push(view! { <Link to=Route::Custom label=common::CUSTOM /> }.into_any());
            messages.push(group("levels", levels));
        }
        Source::Fixed { .. } => {}
    }
    let panel = vec![tools::toolbar(play), group("messages", messages)];
    let title = words(move || names::source(source, app().lang.get()));
    page("play", title, vec![arena(viewer, hud, board, panel)])
}
