//! The keys that work while the board has the focus.

use leptos::ev;
use leptos::prelude::*;
use leptos_use::use_event_listener;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_player::input::Intent;
use ninesquare_player::input::keys::Key;

use super::look::Look;
use super::viewport::Viewport;
use crate::hooks::keys::{claim, index_at};
use crate::providers::notices::use_notices;
use crate::providers::settings::use_settings;
use crate::text::{names, use_i18n};

pub(super) fn use_board_keys(viewport: Viewport, looks: Memo<Vec<Look>>, send: Callback<Intent>) {
    let (i18n, settings, notices, size) =
        (use_i18n(), use_settings(), use_notices(), viewport.size);
    let _ = use_event_listener(viewport.grid, ev::focusin, move |event| {
        let focused = index_at(&event).and_then(|index| size.cell(index));
        if let Some(cell) = focused.filter(|&cell| cell != viewport.cursor.get()) {
            viewport.cursor.set(cell);
        }
    });
    let _ = use_event_listener(viewport.grid, ev::keydown, move |event| {
        let is_own = |key: Key| matches!(key, Key::Go(_) | Key::Activate | Key::Mark | Key::Around);
        let Some(key) = claim(&event, settings, is_own) else { return };
        let cell = viewport.cursor.get();
        let look = |cell: CellId| looks.read()[cell.index()];
        match key {
            Key::Go(step) => {
                let sides = viewport.turn((size.width(), size.height()));
                let (column, row) =
                    viewport.turn(step.from(viewport.turn(size.locate(cell)), sides));
                viewport.focus(size.at(column, row).unwrap_or(cell));
            }
            Key::Around => {
                notices.announce(names::around(i18n.locale(), size, cell, |it| look(it).face))
            }
            Key::Mark => send.run(Intent::Mark(cell)),
            _ if look(cell).is_open() => send.run(Intent::Chord(cell)),
            _ => send.run(Intent::Dig(cell)),
        }
    });
}
