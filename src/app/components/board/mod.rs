//! The Minesweeper board.

mod cell;
mod keys;
mod look;
mod pointer;
mod viewer;

use leptos::prelude::*;

pub use viewer::Viewer;

use crate::app::coach::Coach;
use crate::app::input::Intent;
use crate::app::live::{Taker, effect, words};
use crate::app::session::Session;
use crate::app::state::settings;
use crate::app::tag::tag;
use crate::app::text::mines as t;
use cell::Painter;

/// A board that draws only what is in view, and after a move touches only the cells that changed.
#[component]
pub fn Board(
    session: RwSignal<Session>,
    viewer: Viewer,
    #[prop(optional)] coach: Option<Coach>,
    /// Without it, the board can be looked at but not played.
    #[prop(optional, into)]
    play: Option<Taker<Intent>>,
) -> AnyView {
    let size = viewer.size;
    let (width, height) = (size.width(), size.height());
    let style = words(move || {
        let drawn = viewer.drawn.read();
        let (above, before) = (drawn.rows.start, drawn.columns.start);
        format!(
            "inline-size:{width}em;block-size:{height}em;padding-block-start:{above}em;padding-inline-start:{before}em"
        )
    });
    let class = words(move || {
        let turnable = width > height && settings().turn_board;
        let large = viewer.is_large();
        ["viewport", if turnable { " turnable" } else { "" }, if large { " large" } else { "" }]
            .concat()
    });
    // The grid stands in as the tab stop while the cursor's cell is not drawn.
    let tab_index =
        words(move || if viewer.draws(viewer.cursor.get()) { "-1" } else { "0" }.into());
    let coaching = move || coach.is_some_and(Coach::colours_clash).to_string();
    let grid = tag("div", "board")
        .set("role", "grid")
        .live("aria-label", t::BOARD)
        .set("aria-rowcount", &height.to_string())
        .set("aria-colcount", &width.to_string())
        .live("data-status", move || session.read().status_key().to_owned())
        .live("data-coaching", coaching)
        .live("style", style)
        .live("tabindex", tab_index);
    let viewport = tag("div", "").live("class", class).set("tabindex", "-1");
    viewer.attach(viewport.element(), grid.element());
    pointer::listen_on(&grid.element(), session, viewer, play.clone());
    keys::listen_on(&grid.element(), session, viewer, play);
    let painter = StoredValue::new_local(Painter::new(grid.element(), size));
    effect(move || painter.write_value().paint(session, viewer, coach));
    viewport.child(grid).into_any()
}
