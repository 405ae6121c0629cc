//! What a mouse, a finger and a key have in common: the board that they play.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_player::input::{Intent, Press};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use super::look::Look;
use super::viewport::Viewport;
use crate::hooks::keys::index_at;
use crate::providers::presses::Presses;
use crate::providers::settings::SettingsContext;

#[derive(Clone, Copy)]
pub(super) struct Target {
    pub viewport: Viewport,
    pub looks: Memo<Vec<Look>>,
    pub is_playable: Signal<bool>,
    pub is_flagging: Signal<bool>,
    pub send: Callback<Intent>,
    pub settings: SettingsContext,
    pub presses: Presses,
}

impl Target {
    pub fn contains(self, event: &Event) -> bool {
        let both = self.viewport.grid.get().zip(event.target());
        both.is_some_and(|(grid, target)| grid.contains(target.dyn_ref()))
    }

    pub fn cell_at(self, event: &MouseEvent) -> Option<CellId> {
        self.contains(event).then_some(())?;
        match index_at(event) {
            Some(index) => self.viewport.size.cell(index),
            // A tile's rounded corners are no part of its element.
            None => self.viewport.cell_under(event.client_x().into(), event.client_y().into()),
        }
    }

    /// Whether the press that is beginning may play a cell.
    pub fn takes_press(self) -> bool {
        self.is_playable.get() && !self.presses.is_stray()
    }

    pub fn is_number(self, cell: CellId) -> bool {
        self.looks.read()[cell.index()].is_open()
    }

    /// What a short or a long press on a cell stands for.
    pub fn intent(self, cell: CellId, is_long: bool) -> Intent {
        match self.is_flagging.get() == is_long {
            _ if self.is_number(cell) => Intent::Chord(cell),
            true => Intent::Dig(cell),
            false => Intent::Mark(cell),
        }
    }

    pub fn tap(self, cell: CellId) {
        self.send.run(self.intent(cell, false));
    }

    /// A press on a number shows the cells that its chord would open.
    pub fn press_on(self, cell: CellId) -> Press {
        if self.is_number(cell) { Press::Block(cell) } else { Press::Cell(cell) }
    }

    pub fn show(self, press: Option<Press>) {
        if press != self.viewport.press.get() {
            self.viewport.press.set(press);
        }
    }
}
