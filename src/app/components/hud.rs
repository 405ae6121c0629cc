//! What surrounds a Minesweeper board.

use leptos::prelude::*;

use super::board::Viewer;
use super::controls::{Button, group, views};
use super::icons;
use crate::app::browser::events::shortcut;
use crate::app::browser::{events::Keeper, time};
use crate::app::clock::Clock;
use crate::app::input::keys::Key;
use crate::app::live::{Handler, Live, words};
use crate::app::session::Session;
use crate::app::tag::tag;
use crate::app::text::mines as t;
use crate::engine::minesweeper::Status;

const ZOOM_STEP: f64 = 1.25;

/// A board under its strip, and a panel beside or below the two.
pub fn arena(
    viewer: Viewer,
    strip: Vec<AnyView>,
    board: Vec<AnyView>,
    panel: Vec<AnyView>,
) -> AnyView {
    let table = group("table", vec![group("hud", strip), group("own", board)]);
    let shape = format!("--width:{};--height:{}", viewer.size.width(), viewer.size.height());
    tag("div", "arena")
        .set("style", &shape)
        .with(group("stage", vec![table]))
        .with(group("panel", panel))
        .into_any()
}

/// Mines less flags.
#[component]
pub fn Counter(session: RwSignal<Session>) -> AnyView {
    let left = Memo::new(move |_| session.read().mines_left());
    let value = words(move || left.get().map(|left| left.to_string()).unwrap_or_default());
    let digits =
        words(move || left.get().map_or_else(|| "–––".into(), |left| format!("{left:03}")));
    let label = words(move || match left.get() {
        Some(left) => t::MINES_LEFT.with(&[&left]),
        None => t::MINES_UNKNOWN.now(),
    });
    tag("div", "digits")
        .set("role", "img")
        .live("aria-label", label)
        .live("data-counter", value)
        .text(digits)
        .into_any()
}

/// Whole seconds played. It wakes itself as each second turns.
#[component]
pub fn Timer(#[prop(into)] clock: Live<Clock>) -> AnyView {
    let (tick, alarm) = (Trigger::new(), Keeper::new());
    // Most moves leave the clock running as it was, and need no new alarm.
    let clock = Memo::new(move |_| clock.get());
    let seconds = Memo::new(move |_| {
        tick.track();
        let clock = clock.get();
        let ms = clock.read(time::now());
        if clock.is_running() {
            alarm.after(1_000 - ms % 1_000, move || tick.notify());
        }
        ms as usize / 1_000
    });
    tag("div", "digits")
        .set("role", "timer")
        .live("aria-label", t::SECONDS)
        .live("data-seconds", move || seconds.get().to_string())
        .text(move || format!("{:03}", seconds.get()))
        .into_any()
}

/// The face, which starts a new game.
#[component]
pub fn Smiley(session: RwSignal<Session>, viewer: Viewer, #[prop(into)] press: Handler) -> AnyView {
    let mood = words(move || {
        String::from(match session.read().game().status() {
            Status::Won => "won",
            Status::Lost => "lost",
            _ if viewer.press.get().is_some() => "tense",
            _ => "smiling",
        })
    });
    shortcut(Key::New, press.clone());
    tag("button", "face")
        .set("type", "button")
        .set("data-action", "new")
        .live("data-mood", mood)
        .live("aria-label", t::NEW_GAME)
        .live("title", t::NEW_GAME)
        .on("click", move |_: web_sys::Event| press.run())
        .into_any()
}

#[component]
pub fn Zoom(viewer: Viewer) -> AnyView {
    let (wider, closer) =
        (move || viewer.zoom(1.0 / ZOOM_STEP, None), move || viewer.zoom(ZOOM_STEP, None));
    group(
        "zoom",
        views![
            view! { <Button label=t::ZOOM_OUT icon=icons::MINUS class="bare" key=Key::ZoomOut press=wider /> },
            view! { <Button label=t::ZOOM_IN icon=icons::PLUS class="bare" key=Key::ZoomIn press=closer /> },
        ],
    )
}
