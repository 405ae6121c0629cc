//! Moving the view: the zoom, the pan, and bringing a cell or the focus into it.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_player::settings::screen::Zooms;
use web_sys::HtmlElement;

use super::viewport::{Screen, Viewport};
use crate::browser::focus::{self, after_render};

/// The cells that show on each side of one that is scrolled to.
const AROUND: f64 = 2.0;

impl Viewport {
    /// The cell size that the player has zoomed to; `None` while the board fits its room.
    pub fn zoom_px(self) -> Option<u8> {
        self.zoomed.get().map(|px| (px + 0.5) as u8)
    }

    /// Zooms about a point of the window, or about the middle of the view.
    pub fn zoom(self, ratio: f64, about: Option<(f64, f64)>) {
        let Some(Screen { frame, grid, cell_px, .. }) = self.screen() else { return };
        let wanted = self.zoomed.get_untracked().unwrap_or(cell_px) * ratio;
        let before = grid.get_bounding_client_rect();
        self.set_zoom(&frame, Some(wanted.clamp(Zooms::SMALLEST.into(), Zooms::LARGEST.into())));
        if let Some((x, y)) = about {
            let after = grid.get_bounding_client_rect();
            let scale = after.width() / before.width();
            let drift = |at: f64, from: f64, to: f64| to + (at - from) * scale - at;
            self.pan(drift(x, before.left(), after.left()), drift(y, before.top(), after.top()));
            self.place.set_value(None);
        }
        self.redraw();
    }

    /// Gives up the zoom.
    pub fn fit(self) {
        if let Some(screen) = self.screen() {
            self.set_zoom(&screen.frame, None);
            self.redraw();
        }
    }

    fn set_zoom(self, frame: &HtmlElement, zoomed: Option<f64>) {
        self.zoomed.set(zoomed);
        let px = untrack(|| self.zoom_px());
        // Not through a signal: the new size must be in place before the scroll is.
        let _ = frame
            .style()
            .set_property("font-size", &px.map(|px| format!("{px}px")).unwrap_or_default());
        if self.settings.get_untracked().zooms.get(self.size) != px {
            self.settings.update(|settings| settings.zooms.set(self.size, px));
        }
    }

    pub(super) fn pan(self, across: f64, down: f64) {
        if let Some(screen) = self.screen() {
            screen.frame.scroll_by_with_x_and_y(across, down);
        }
    }

    /// Scrolls just enough to show a cell, and as many of `around` more on each side as fit.
    fn reveal(self, cell: CellId, around: f64) {
        let Some(Screen { frame, cell_px, .. }) = self.screen() else { return };
        let scroll = |place: usize, from: i32, length: i32| {
            let (near, length) = (place as f64 * cell_px, f64::from(length));
            let margin = ((length - cell_px) / 2.0).min(cell_px * around);
            f64::from(from).max(near + cell_px + margin - length).min(near - margin)
        };
        let (x, y) = self.turn(self.size.locate(cell));
        frame.scroll_to_with_x_and_y(
            scroll(x, frame.scroll_left(), frame.client_width()),
            scroll(y, frame.scroll_top(), frame.client_height()),
        );
        self.place.set_value(None);
        self.redraw();
    }

    /// Shows a cell once the page has caught up.
    pub fn reveal_soon(self, cell: CellId) {
        request_animation_frame(move || self.reveal(cell, AROUND));
    }

    /// Puts the tab stop on a cell, and that in the middle of the view.
    pub fn begin_at(self, cell: CellId) {
        self.cursor.set(cell);
        request_animation_frame(move || self.reveal(cell, f64::INFINITY));
    }

    pub fn focus(self, cell: CellId) {
        self.cursor.set(cell);
        self.reveal(cell, AROUND);
        after_render(move || self.focus_in_place());
    }

    /// Takes the focus if the page's next change leaves it nowhere.
    pub fn keep_focus(self) {
        after_render(move || {
            if focus::is_lost() {
                self.focus_in_place();
            }
        });
    }
}
