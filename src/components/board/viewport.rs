//! How a board is looked at: the zoom, the scroll, the cursor, and which cells are drawn.

use std::ops::Range;

use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use::{use_event_listener, use_resize_observer};
use ninesquare_engine::minesweeper::{CellId, Size};
use ninesquare_player::input::Press;
use web_sys::{FocusOptions, HtmlDivElement, HtmlElement};

use crate::browser::focus::{self, after_render};

/// A board with more cells than this draws only those in view.
const MAX_WHOLE: usize = 1_200;
/// The cells drawn beyond each edge of the view.
const MARGIN: usize = 1;
/// The limits of the zoom, in CSS pixels a cell.
const SMALLEST: f64 = 12.0;
const LARGEST: f64 = 120.0;

#[derive(Clone, PartialEq)]
pub(super) struct Drawn {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Drawn {
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (column, row)))
    }
}

#[derive(Clone, Copy)]
pub struct Viewport {
    pub size: Size,
    pub press: RwSignal<Option<Press>>,
    /// The sides on which the board goes on, for the style sheet: phones show no scroll bars.
    pub hidden_sides: RwSignal<String>,
    pub(super) cursor: RwSignal<CellId>,
    pub(super) drawn: RwSignal<Drawn>,
    /// The element that scrolls, and the grid in it.
    pub(super) frame: NodeRef<html::Div>,
    pub(super) grid: NodeRef<html::Div>,
    /// The cell size that the player has zoomed to, before it is rounded to whole pixels.
    zoomed: StoredValue<Option<f64>>,
}

/// The board as it lies on the screen.
struct Screen {
    frame: HtmlDivElement,
    grid: HtmlDivElement,
    /// Whether the style sheet has swapped rows and columns.
    is_turned: bool,
    cell_px: f64,
}

/// The view of one [`Board`](super::Board) of this size.
pub fn use_viewport(size: Size) -> Viewport {
    let first = if size.area() > MAX_WHOLE { 1 } else { Size::MAX_SIDE };
    let (columns, rows) = (0..size.width().min(first), 0..size.height().min(first));
    let viewport = Viewport {
        size,
        press: RwSignal::new(None),
        hidden_sides: RwSignal::default(),
        cursor: RwSignal::new(CellId::new(0)),
        drawn: RwSignal::new(Drawn { columns, rows }),
        frame: NodeRef::new(),
        grid: NodeRef::new(),
        zoomed: StoredValue::new(None),
    };
    for element in [viewport.frame, viewport.grid] {
        use_resize_observer(element, move |_, _| viewport.redraw());
    }
    let _ = use_event_listener(viewport.frame, ev::scroll, move |_| viewport.redraw());
    viewport
}

impl Viewport {
    pub(super) fn is_large(self) -> bool {
        self.size.area() > MAX_WHOLE
    }

    pub(super) fn draws(self, cell: CellId) -> bool {
        let ((column, row), drawn) = (self.size.locate(cell), self.drawn.read());
        drawn.columns.contains(&column) && drawn.rows.contains(&row)
    }

    /// `None` before the board is on the page, and after it has left.
    fn screen(self) -> Option<Screen> {
        let (frame, grid) = (self.frame.try_get_untracked()??, self.grid.try_get_untracked()??);
        let (across, down) = (grid.offset_width(), grid.offset_height());
        let is_turned = self.size.width() > self.size.height() && across < down;
        let cell_px = f64::from(if is_turned { down } else { across }) / self.size.width() as f64;
        (cell_px > 0.0).then_some(Screen { frame, grid, is_turned, cell_px })
    }

    /// Swaps a pair if the board is shown turned: from the board's order to the screen's, or back.
    pub(super) fn turn(self, (first, second): (usize, usize)) -> (usize, usize) {
        let is_turned = self.screen().is_some_and(|screen| screen.is_turned);
        if is_turned { (second, first) } else { (first, second) }
    }

    /// The cell at a point of the window.
    pub(super) fn cell_under(self, x: f64, y: f64) -> Option<CellId> {
        let Screen { grid, cell_px, .. } = self.screen()?;
        let bounds = grid.get_bounding_client_rect();
        let cells = |px: f64| (px / cell_px) as usize;
        let (column, row) = self.turn((cells(x - bounds.left()), cells(y - bounds.top())));
        self.size.at(column, row)
    }

    fn redraw(self) {
        let Some(Screen { frame, grid, is_turned, cell_px }) = self.screen() else { return };
        self.hidden_sides.set(hidden_sides(&frame));
        if !self.is_large() {
            return;
        }
        let span = |from: i32, length: i32, cells: usize| {
            let at = |px: i32| (f64::from(px) / cell_px) as usize;
            at(from).saturating_sub(MARGIN)..(at(from + length - 1) + 1 + MARGIN).min(cells)
        };
        let (wide, high) = self.turn((self.size.width(), self.size.height()));
        let across = span(frame.scroll_left(), frame.client_width(), wide);
        let down = span(frame.scroll_top(), frame.client_height(), high);
        let (columns, rows) = if is_turned { (down, across) } else { (across, down) };
        let drawn = Drawn { columns, rows };
        if drawn != *self.drawn.read_untracked() {
            self.drawn.set(drawn);
            if document().active_element().is_some_and(|it| grid.contains(Some(&it))) {
                after_render(move || self.focus_in_place());
            }
        }
    }

    /// Zooms about a point of the window, or about the middle of the view.
    pub fn zoom(self, ratio: f64, about: Option<(f64, f64)>) {
        let Some(Screen { frame, cell_px, .. }) = self.screen() else { return };
        let bounds = frame.get_bounding_client_rect();
        let middle = (bounds.width() / 2.0, bounds.height() / 2.0);
        let (x, y) = about.map_or(middle, |(x, y)| (x - bounds.left(), y - bounds.top()));
        let wanted = (self.zoomed.get_value().unwrap_or(cell_px) * ratio).clamp(SMALLEST, LARGEST);
        self.zoomed.set_value(Some(wanted));
        let px = (wanted + 0.5) as u32;
        let scaled = |scroll: i32, at: f64| (f64::from(scroll) + at) * f64::from(px) / cell_px - at;
        let (left, top) = (scaled(frame.scroll_left(), x), scaled(frame.scroll_top(), y));
        // Not through a signal: the new size must be in place before the scroll is.
        let _ = HtmlElement::style(&frame).set_property("font-size", &format!("{px}px"));
        frame.scroll_to_with_x_and_y(left, top);
        self.redraw();
    }

    pub(super) fn pan(self, across: f64, down: f64) {
        if let Some(screen) = self.screen() {
            screen.frame.scroll_by_with_x_and_y(across, down);
        }
    }

    /// Scrolls just enough to show a cell and two more on each side.
    fn reveal(self, cell: CellId) {
        let Some(Screen { frame, cell_px, .. }) = self.screen() else { return };
        let scroll = |place: usize, from: i32, length: i32| {
            let (near, length) = (place as f64 * cell_px, f64::from(length));
            let margin = ((length - cell_px) / 2.0).min(cell_px * 2.0);
            f64::from(from).max(near + cell_px + margin - length).min(near - margin)
        };
        let (x, y) = self.turn(self.size.locate(cell));
        frame.scroll_to_with_x_and_y(
            scroll(x, frame.scroll_left(), frame.client_width()),
            scroll(y, frame.scroll_top(), frame.client_height()),
        );
        self.redraw();
    }

    /// Shows a cell once the page has caught up, since a message may change the board's room.
    pub fn reveal_soon(self, cell: CellId) {
        request_animation_frame(move || self.reveal(cell));
    }

    /// Puts the tab stop on a cell, and shows it.
    pub fn begin_at(self, cell: CellId) {
        self.cursor.set(cell);
        self.reveal_soon(cell);
    }

    pub fn focus(self, cell: CellId) {
        self.cursor.set(cell);
        self.reveal(cell);
        after_render(move || _ = self.cursor_cell().map(|cell| cell.focus()));
    }

    /// Takes the focus if the page's next change leaves it nowhere.
    pub fn keep_focus(self) {
        after_render(move || {
            if focus::is_lost() {
                self.focus_in_place();
            }
        });
    }

    /// Leaves the view as it is. The grid holds the focus while the cursor's cell is not drawn.
    fn focus_in_place(self) {
        let Some(grid) = self.grid.try_get_untracked().flatten() else { return };
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = self.cursor_cell().unwrap_or(grid.into()).focus_with_options(&options);
    }

    fn cursor_cell(self) -> Option<HtmlElement> {
        let grid = self.grid.try_get_untracked()??;
        focus::find(&grid, &format!("[data-index=\"{}\"]", self.cursor.get().index()))
    }
}

fn hidden_sides(frame: &HtmlElement) -> String {
    let sides = [
        ("left ", frame.scroll_left()),
        ("top ", frame.scroll_top()),
        ("right ", frame.scroll_width() - frame.client_width() - frame.scroll_left()),
        ("bottom", frame.scroll_height() - frame.client_height() - frame.scroll_top()),
    ];
    sides.iter().filter(|(_, px)| *px > 2).map(|(side, _)| *side).collect()
}
