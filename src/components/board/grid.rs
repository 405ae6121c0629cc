//! The grid of cells, and the signal of each.

use leptos::prelude::*;
use ninesquare_engine::Side;
use ninesquare_engine::minesweeper::{CellId, Face};
use ninesquare_player::input::{Intent, Press};

use super::cell::{Cell, CellState};
use super::keys::use_board_keys;
use super::look::{BoardStatus, Look, colours_clash, is_done};
use super::mouse::use_mouse;
use super::target::Target;
use super::touch::use_touch;
use super::viewport::Viewport;
use crate::providers::presses::use_presses;
use crate::providers::settings::use_settings;
use crate::text::{names, text, use_i18n};

/// A board that draws only what is in view, and after a move touches only the cells that changed.
#[component]
pub fn Board(
    viewport: Viewport,
    /// One for each cell, in index order.
    looks: Memo<Vec<Look>>,
    #[prop(into)] status: Signal<BoardStatus>,
    /// Without it, the board can be looked at but not played.
    #[prop(optional, into)]
    on_intent: Option<Callback<Intent>>,
    /// Whether a tap flags and a long press digs.
    #[prop(optional, into)]
    is_flagging: Signal<bool>,
    /// How a puzzle stands.
    #[prop(optional, into)]
    puzzle: Option<Signal<&'static str>>,
    /// The side to move, in a game for two.
    #[prop(optional)]
    turn: Option<Signal<Side>>,
    /// What is drawn over the cells, and scrolls with them.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (i18n, settings) = (use_i18n(), use_settings());
    let (width, height) = (viewport.size.width(), viewport.size.height());
    let status = Memo::new(move |_| status.get());
    let picker = move || viewport.picker.get().filter(|_| status.get().takes_moves());
    let is_playable =
        Signal::derive(move || status.get().takes_moves() && on_intent.or_else(picker).is_some());
    let send = Callback::new(move |intent| _ = picker().or(on_intent).inspect(|it| it.run(intent)));
    let target = Target {
        viewport,
        looks,
        is_playable,
        is_flagging,
        send,
        settings,
        presses: use_presses(),
    };
    on_cleanup(move || target.presses.note_board_gone());
    use_mouse(target);
    use_touch(target);
    use_board_keys(target);
    let states = use_cell_states(viewport, looks, is_playable);

    let rows = Memo::new(move |_| viewport.drawn.read().rows.clone());
    let columns = Memo::new(move |_| viewport.drawn.read().columns.clone());
    let cell = move |column: usize, row: usize| {
        let index = row * width + column;
        view! { <Cell index place=(column, row) state=states.read_value()[index].read_only() /> }
    };
    let style = move || {
        let (above, before) = (rows.read().start, columns.read().start);
        format!(
            "inline-size:{width}em;block-size:{height}em;padding-block-start:{above}em;padding-inline-start:{before}em"
        )
    };
    view! {
        <div
            node_ref=viewport.frame
            class="viewport"
            class:turnable=move || { width > height && settings.get().turn_board }
            class:large=viewport.is_large()
            style=untrack(|| viewport.zoom_px()).map(|px| format!("font-size:{px}px"))
            tabindex="-1"
        >
            <div
                node_ref=viewport.grid
                class="board"
                role="grid"
                aria-label=text!(i18n, board.name)
                aria-rowcount=height
                aria-colcount=width
                data-status=move || { <&str>::from(status.get()) }
                data-puzzle=puzzle
                data-picking=move || picker().map(|_| "true")
                data-turn=move || turn.map(|turn| names::digit(turn.get().number()))
                data-coaching=move || if colours_clash(&looks.read()) { "true" } else { "false" }
                style=style
                // The grid stands in as the tab stop while the cursor's cell is not drawn.
                tabindex=move || if viewport.draws(viewport.cursor.get()) { "-1" } else { "0" }
            >
                <For each=move || rows.get() key=|&row| row let:row>
                    <div role="row" aria-rowindex=row + 1>
                        <For each=move || columns.get() key=|&column| column children=move |column| cell(column, row) />
                    </div>
                </For>
            </div>
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}

/// A signal for each cell. Only those that are drawn and have changed are written.
fn use_cell_states(
    viewport: Viewport,
    looks: Memo<Vec<Look>>,
    is_playable: Signal<bool>,
) -> StoredValue<Vec<ArcRwSignal<CellState>>> {
    let (i18n, size) = (use_i18n(), viewport.size);
    let locale = untrack(|| i18n.locale());
    let blank = CellState {
        look: Look::plain(Face::Covered),
        is_pressed: false,
        is_cursor: false,
        is_done: false,
        is_turned: false,
        locale,
    };
    let dims = Memo::new(move |_| viewport.settings.get().dim_done);
    // Plain copies are several times quicker to compare than the signals themselves.
    let mut written = vec![blank; size.area()];
    let states =
        StoredValue::new(size.cells().map(|_| ArcRwSignal::new(blank)).collect::<Vec<_>>());
    let write_changes = RenderEffect::new(move |_| {
        let (looks, states, locale) = (looks.read(), states.read_value(), i18n.locale());
        let (press, cursor) =
            (viewport.press.get().filter(|_| is_playable.get()), viewport.cursor.get());
        let (dims, is_turned) = (dims.get(), viewport.is_turned.get());
        let is_held = |cell: CellId| match press {
            Some(Press::Cell(held)) => held == cell,
            Some(Press::Block(held)) => size.distance(held, cell) <= 1,
            None => false,
        };
        for cell in viewport.drawn.read().places().filter_map(|(column, row)| size.at(column, row))
        {
            let look = looks[cell.index()];
            let is_pressed = is_held(cell) && look.face.can_open();
            let is_done = dims && is_done(&looks, size, cell);
            let state = CellState {
                look,
                is_pressed,
                is_cursor: cell == cursor,
                is_done,
                is_turned,
                locale,
            };
            if std::mem::replace(&mut written[cell.index()], state) != state {
                states[cell.index()].set(state);
            }
        }
    });
    // Unlike an `Effect`, it has already run, so the first cells are drawn as they should look.
    on_cleanup(move || drop(write_changes));
    states
}
