//! The keys that work while the board has the focus.

use leptos::prelude::*;
use web_sys::{Element, Event, KeyboardEvent};

use super::Viewer;
use crate::app::browser::events::{claim, index_at, key_of, listen};
use crate::app::input::keys::Key;
use crate::app::input::{Intent, is_open};
use crate::app::live::Taker;
use crate::app::session::Session;
use crate::app::state::{announce, app};
use crate::app::text::names;

pub fn listen_on(
    grid: &Element,
    session: RwSignal<Session>,
    viewer: Viewer,
    play: Option<Taker<Intent>>,
) {
    let size = viewer.size;
    listen(grid, "focusin", move |event: Event| {
        let focused = index_at(&event).and_then(|index| size.cell(index));
        if let Some(cell) = focused.filter(|&cell| cell != viewer.cursor.get()) {
            viewer.cursor.set(cell);
        }
    });
    listen(grid, "keydown", move |event: KeyboardEvent| {
        let own = |key: &Key| matches!(key, Key::Go(_) | Key::Activate | Key::Mark | Key::Around);
        let Some(key) = key_of(&event).filter(|key| own(key) && claim(&event, *key)) else {
            return;
        };
        let cell = viewer.cursor.get();
        let intent = match key {
            Key::Go(step) => {
                let sides = viewer.turn((size.width(), size.height()));
                let (column, row) = viewer.turn(step.from(viewer.turn(size.locate(cell)), sides));
                return viewer.focus(size.at(column, row).unwrap_or(cell));
            }
            Key::Around => {
                return announce(names::around(session.read().game(), cell, app().lang.get()));
            }
            Key::Mark => Intent::Mark(cell),
            _ if is_open(session.read().game(), cell) => Intent::Chord(cell),
            _ => Intent::Dig(cell),
        };
        if let Some(play) = &play {
            play.run(intent);
        }
    });
}
