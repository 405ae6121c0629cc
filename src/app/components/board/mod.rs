//! The Minesweeper board.

mod cell;
mod keys;
mod look;
mod pointer;
mod viewer;

use std::ops::Range;

use leptos::prelude::*;

pub use viewer::Viewer;

use crate::app::coach::Coach;
use crate::app::input::Intent;
use crate::app::live::{Live, Taker, effect, words};
use crate::app::session::Session;
use crate::app::state::settings;
use crate::app::text::mines as t;
use cell::{Cell, Painter};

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
    let painter = Painter::new(size);
    effect(move || painter.paint(session, viewer, coach));
    effect(move || painter.forget_undrawn(viewer));
    viewer.grid.on_load(move |grid| {
        viewer.watch_size();
        pointer::listen_on(&grid, session, viewer, play.clone());
        keys::listen_on(&grid, session, viewer, play);
    });

    let row = move |row: usize| {
        let cell = move |column: usize| {
            let cell = size.at(column, row).map(|cell| view! { <Cell cell column painter /> });
            cell.into_any()
        };
        let cells = keyed((move || viewer.drawn.read().columns.clone()).into(), Box::new(cell));
        view! { <div role="row" aria-rowindex=(row + 1).to_string()>{cells}</div> }.into_any()
    };
    let rows = keyed((move || viewer.drawn.read().rows.clone()).into(), Box::new(row));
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
    view! {
        <div class=class.into_attribute_value() style=format!("--width:{width};--height:{height}") tabindex="-1" node_ref=viewer.viewport>
            <div
                class="board"
                role="grid"
                aria-label=t::BOARD
                aria-rowcount=height.to_string()
                aria-colcount=width.to_string()
                data-status=words(move || session.read().status_key().into())
                style=style.into_attribute_value()
                tabindex=tab_index
                node_ref=viewer.grid
            >
                {rows}
            </div>
        </div>
    }
    .into_any()
}

/// A view for each number of a range, kept for as long as the number stays in it.
fn keyed(range: Live<Range<usize>>, build: Box<dyn Fn(usize) -> AnyView + Send + Sync>) -> AnyView {
    let build = std::sync::Arc::new(build);
    view! { <For each=move || range.get() key=|number| *number children=move |number| build(number) /> }
        .into_any()
}
