//! The keys that work while the board has the focus, or the pointer.

use leptos::ev;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_player::input::Intent;
use ninesquare_player::input::keys::Key;

use super::target::Target;
use crate::hooks::keys::{claim, index_at, is_typing};
use crate::hooks::listener::use_listener;
use crate::providers::notices::use_notices;
use crate::text::{names, use_i18n};

/// Where the mouse is, unless the arrow keys have been used since it moved.
type Pointer = StoredValue<Option<(f32, f32)>>;

pub(super) fn use_board_keys(target: Target) {
    let Target { viewport, looks, settings, send, .. } = target;
    let (i18n, notices, size) = (use_i18n(), use_notices(), viewport.size);
    let pointer = use_pointer_keys(target);
    use_listener(viewport.grid, ev::focusin, move |event| {
        let focused = index_at(&event).and_then(|index| size.cell(index));
        if let Some(cell) = focused.filter(|&cell| cell != viewport.cursor.get()) {
            viewport.cursor.set(cell);
        }
    });
    use_listener(viewport.grid, ev::keydown, move |event| {
        let is_own = |key: Key| match key {
            Key::Mark => event.shift_key() || pointed(target, pointer).is_none(),
            _ => matches!(key, Key::Go(_) | Key::Activate | Key::Around),
        };
        let Some(key) = claim(&event, settings, is_own) else { return };
        let cell = viewport.cursor.get();
        let face = |cell: CellId| looks.read()[cell.index()].face;
        match key {
            Key::Go(step) => {
                let sides = viewport.turn((size.width(), size.height()));
                let (column, row) =
                    viewport.turn(step.from(viewport.turn(size.locate(cell)), sides));
                pointer.set_value(None);
                viewport.focus(size.at(column, row).unwrap_or(cell));
            }
            Key::Around => notices.announce(names::around(i18n.locale(), size, cell, face)),
            Key::Mark => send.run(Intent::Mark(cell)),
            _ => target.tap(cell),
        }
    });
}

fn use_pointer_keys(target: Target) -> Pointer {
    let pointer = Pointer::default();
    use_listener(target.viewport.grid, ev::mousemove, move |event| {
        pointer.set_value(Some((event.client_x() as f32, event.client_y() as f32)));
    });
    use_listener(target.viewport.grid, ev::mouseleave, move |_| pointer.set_value(None));
    use_listener(window(), ev::keydown, move |event| {
        let is_free = !event.default_prevented() && !event.shift_key() && !is_typing(&event);
        let Some(cell) = pointed(target, pointer).filter(|_| is_free) else { return };
        match claim(&event, target.settings, |key| matches!(key, Key::Dig | Key::Mark)) {
            Some(Key::Mark) => target.send.run(Intent::Mark(cell)),
            Some(_) if target.is_number(cell) => target.send.run(Intent::Chord(cell)),
            Some(_) => target.send.run(Intent::Dig(cell)),
            None => {}
        }
    });
    pointer
}

/// The cell under the pointer, if keys are to play it and nothing covers it.
fn pointed(target: Target, pointer: Pointer) -> Option<CellId> {
    let (x, y) = pointer.get_value().filter(|_| target.settings.get().pointer_keys)?;
    let top = document().element_from_point(x, y)?;
    target.viewport.grid.get()?.contains(Some(&top)).then_some(())?;
    target.viewport.cell_under(x.into(), y.into())
}
