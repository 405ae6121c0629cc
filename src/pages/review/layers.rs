//! What is drawn over the board: the time spent, the wasted clicks, and a recorded pointer.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::replays::{Point, Pointer};
use ninesquare_engine::minesweeper::{CellId, ClickUse};

use super::playback::{Layer, use_playback};
use crate::components::button::Button;
use crate::components::icons;
use crate::text::{figures, say, text, use_i18n};

/// The drawing's units to a cell.
const CELL: usize = 16;
/// How far back the pointer's trail goes.
const TRAIL_MS: u32 = 1_000;
/// The shades of the time map. Each is a path of its own.
const SHADES: u32 = 5;

#[component]
pub fn Layers() -> impl IntoView {
    let playback = use_playback();
    let (size, is_turned) = (playback.viewport.size, playback.viewport.is_turned);
    let sides = move || {
        if is_turned.get() { (size.height(), size.width()) } else { (size.width(), size.height()) }
    };
    let draw = move |cell: CellId, shape: &str| {
        let (column, row) = size.locate(cell);
        format!("M{} {}{shape}", column * CELL, row * CELL)
    };
    let heat = move |shade: u32| {
        playback.found(|found| {
            let most = u64::from(
                *found
                    .heat_ms
                    .iter()
                    .max()
                    .filter(|_| playback.layer.get() == Some(Layer::Time))?,
            );
            let has_shade = |&(_, &ms): &(CellId, &u32)| {
                (u64::from(ms) * u64::from(SHADES)).div_ceil(most.max(1)) == u64::from(shade)
            };
            Some(
                size.cells()
                    .zip(&found.heat_ms)
                    .filter(has_shade)
                    .map(|(cell, _)| draw(cell, "h16v16h-16z"))
                    .collect::<String>(),
            )
        })
    };
    let marks = move |wanted: ClickUse, shape: &'static str| {
        playback.found(|found| {
            (playback.layer.get() == Some(Layer::Waste)).then_some(())?;
            let game = playback.game.read();
            let steps = game.moves().iter().zip(&found.uses).filter(|(_, usage)| **usage == wanted);
            Some(steps.map(|(step, _)| draw(step.cell, shape)).collect::<String>())
        })
    };
    let path = LocalResource::new(move || playback.subject.get_value().path());
    let pointer = move || path.get()??.parse::<Pointer>().ok();
    view! {
        <svg
            class="layers"
            aria-hidden="true"
            viewBox=move || format!("0 0 {} {}", sides().0 * CELL, sides().1 * CELL)
            style=move || format!("width:{}em;height:{}em", sides().0, sides().1)
        >
            <g transform=move || is_turned.get().then_some("matrix(0 1 1 0 0 0)")>
                {(1..=SHADES).map(|shade| view! { <path class="heat" style=format!("--shade:{shade}") d=move || heat(shade) /> }).collect_view()}
                <path class="unneeded" d=move || marks(ClickUse::UnneededFlag, "m1.5 1.5h13v13h-13z") />
                <path class="wasted" d=move || marks(ClickUse::Wasted, "m1 1h14v14h-14zl5 5m-5 0l5-5") />
                {move || pointer().map(|pointer| view! { <Trail pointer /> })}
            </g>
        </svg>
    }
}

#[component]
fn Trail(pointer: Pointer) -> impl IntoView {
    let now_ms = use_playback().now_ms;
    let place = |point: &Point| {
        format!("{} {}", (point.x() * CELL as f32) as i32, (point.y() * CELL as f32) as i32)
    };
    let paths = Memo::new(move |_| {
        let (past, older) =
            (pointer.until(now_ms.get()), pointer.until(now_ms.get().saturating_sub(TRAIL_MS)));
        let places: Vec<String> = past[older.len().saturating_sub(1)..].iter().map(place).collect();
        // The arrow is the same when rows and columns are swapped.
        Some((format!("M{}", places.join("L")), format!("M{}l12 4.5-5.5 2-2 5.5z", places.last()?)))
    });
    view! {
        <path class="trail" d=move || paths.get().map(|paths| paths.0) />
        <path class="pointer" d=move || paths.get().map(|paths| paths.1) />
    }
}

#[component]
pub fn LayerSwitches() -> impl IntoView {
    let (i18n, layer) = (use_i18n(), use_playback().layer);
    let switch = move |own: Layer, label: Signal<String>, icon: &'static str| {
        let is_on = move || layer.get() == Some(own);
        view! { <Button label icon pressed=is_on on_press=move || layer.set((!is_on()).then_some(own)) /> }
    };
    view! {
        {switch(Layer::Time, text!(i18n, review.time_map), icons::CLOCK)}
        {switch(Layer::Waste, text!(i18n, review.waste_map), icons::CLOSE)}
    }
}

/// What the layer on show means.
#[component]
pub fn Legend() -> impl IntoView {
    let (i18n, playback) = (use_i18n(), use_playback());
    let words = i18n.text(move |locale| match playback.layer.get() {
        Some(Layer::Time) => {
            let most = playback.found(|found| found.heat_ms.iter().max().copied()).unwrap_or(0);
            say!(locale, review.time_legend, most = figures::time(locale, most))
        }
        Some(Layer::Waste) => say!(locale, review.waste_legend).into(),
        None => say!(locale, review.chart_legend).into(),
    });
    view! { <p class="quiet">{words}</p> }
}
