//! How a board is looked at: the zoom, the scroll, the cursor, and which cells are drawn.

use std::ops::Range;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, FocusOptions, HtmlElement, ResizeObserver};

use crate::app::browser::events::{Keeper, listen};
use crate::app::browser::set_attribute;
use crate::app::browser::timers::{after_effects, next_frame};
use crate::app::input::Press;
use crate::engine::minesweeper::{CellId, Size};

/// A board with more cells than this draws only those in view.
const MAX_WHOLE: usize = 1_200;
/// The cells drawn beyond each edge of the view.
const MARGIN: usize = 1;
/// The limits of the zoom, in CSS pixels a cell.
const SMALLEST: f64 = 12.0;
const LARGEST: f64 = 120.0;

#[derive(Clone, PartialEq)]
pub struct Drawn {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Drawn {
    pub fn contains(&self, (column, row): (usize, usize)) -> bool {
        self.columns.contains(&column) && self.rows.contains(&row)
    }

    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (column, row)))
    }
}

#[derive(Clone, Copy)]
pub struct Viewer {
    pub size: Size,
    pub press: RwSignal<Option<Press>>,
    /// Whether a tap flags and a long press digs.
    pub flagging: RwSignal<bool>,
    /// The cell of a replay's last move.
    pub latest: RwSignal<Option<CellId>>,
    pub(super) cursor: RwSignal<CellId>,
    pub(super) drawn: RwSignal<Drawn>,
    /// The viewport, and the grid that scrolls in it.
    elements: StoredValue<Option<(HtmlElement, HtmlElement)>, LocalStorage>,
    /// The cell size that the player has zoomed to, before it is rounded to whole pixels.
    zoomed: StoredValue<Option<f64>>,
}

/// The board as it lies on the screen.
struct Screen {
    viewport: HtmlElement,
    grid: HtmlElement,
    /// Whether the style sheet has swapped rows and columns.
    turned: bool,
    cell_px: f64,
}

impl Viewer {
    pub fn new(size: Size) -> Viewer {
        let first = if size.area() > MAX_WHOLE { 1 } else { Size::MAX_SIDE };
        let (columns, rows) = (0..size.width().min(first), 0..size.height().min(first));
        Viewer {
            size,
            press: RwSignal::new(None),
            flagging: RwSignal::new(false),
            latest: RwSignal::new(None),
            cursor: RwSignal::new(CellId::new(0)),
            drawn: RwSignal::new(Drawn { columns, rows }),
            elements: StoredValue::new_local(None),
            zoomed: StoredValue::new(None),
        }
    }

    pub(super) fn is_large(self) -> bool {
        self.size.area() > MAX_WHOLE
    }

    pub(super) fn draws(self, cell: CellId) -> bool {
        self.drawn.read().contains(self.size.locate(cell))
    }

    /// `None` before the board is on the page, and after it has left.
    fn screen(self) -> Option<Screen> {
        let (viewport, grid) = self.elements.try_get_value()??;
        let (across, down) = (grid.offset_width(), grid.offset_height());
        let turned = self.size.width() > self.size.height() && across < down;
        let cell_px = f64::from(if turned { down } else { across }) / self.size.width() as f64;
        (cell_px > 0.0).then_some(Screen { viewport, grid, turned, cell_px })
    }

    /// Swaps a pair if the board is shown turned: from the board's order to the screen's, or back.
    pub(super) fn turn(self, (first, second): (usize, usize)) -> (usize, usize) {
        let turned = self.screen().is_some_and(|screen| screen.turned);
        if turned { (second, first) } else { (first, second) }
    }

    /// The cell at a point of the window.
    pub(super) fn cell_under(self, x: f64, y: f64) -> Option<CellId> {
        let Screen { grid, cell_px, .. } = self.screen()?;
        let frame = grid.get_bounding_client_rect();
        let cells = |px: f64| (px / cell_px) as usize;
        let (column, row) = self.turn((cells(x - frame.left()), cells(y - frame.top())));
        self.size.at(column, row)
    }

    /// Keeps the drawn cells in step with the view, until the component is cleaned up.
    pub(super) fn attach(self, viewport: HtmlElement, grid: HtmlElement) {
        self.elements.set_value(Some((viewport.clone(), grid.clone())));
        let resized = Closure::<dyn Fn()>::new(move || untrack(|| self.redraw()));
        if let Ok(observer) = ResizeObserver::new(resized.as_ref().unchecked_ref()) {
            observer.observe(&viewport);
            observer.observe(&grid);
            Keeper::new().keep((Observing(observer), resized));
            listen(&viewport, "scroll", move |_: web_sys::Event| self.redraw());
        }
    }

    fn redraw(self) {
        let Some(screen) = self.screen() else { return };
        mark_hidden_sides(&screen.viewport);
        if !self.is_large() {
            return;
        }
        let span = |from: i32, length: i32, cells: usize| {
            let at = |px: i32| (f64::from(px) / screen.cell_px) as usize;
            at(from).saturating_sub(MARGIN)..(at(from + length - 1) + 1 + MARGIN).min(cells)
        };
        let (view, (wide, high)) =
            (&screen.viewport, self.turn((self.size.width(), self.size.height())));
        let across = span(view.scroll_left(), view.client_width(), wide);
        let down = span(view.scroll_top(), view.client_height(), high);
        let (columns, rows) = if screen.turned { (down, across) } else { (across, down) };
        let drawn = Drawn { columns, rows };
        if drawn != *self.drawn.read_untracked() {
            self.drawn.set(drawn);
            if focused().is_some_and(|it| screen.grid.contains(Some(&it))) {
                after_effects(Box::new(move || self.focus_in_place()));
            }
        }
    }

    /// Zooms about a point of the window, or about the middle of the view.
    pub fn zoom(self, ratio: f64, about: Option<(f64, f64)>) {
        let Some(Screen { viewport, cell_px, .. }) = self.screen() else { return };
        let frame = viewport.get_bounding_client_rect();
        let middle = (frame.width() / 2.0, frame.height() / 2.0);
        let (x, y) = about.map_or(middle, |(x, y)| (x - frame.left(), y - frame.top()));
        let wanted = (self.zoomed.get_value().unwrap_or(cell_px) * ratio).clamp(SMALLEST, LARGEST);
        self.zoomed.set_value(Some(wanted));
        let px = (wanted + 0.5) as u32;
        let scaled = |scroll: i32, at: f64| (f64::from(scroll) + at) * f64::from(px) / cell_px - at;
        let (left, top) = (scaled(viewport.scroll_left(), x), scaled(viewport.scroll_top(), y));
        let _ = viewport.style().set_property("font-size", &format!("{px}px"));
        viewport.scroll_to_with_x_and_y(left, top);
        self.redraw();
    }

    pub(super) fn pan(self, across: f64, down: f64) {
        if let Some(screen) = self.screen() {
            screen.viewport.scroll_by_with_x_and_y(across, down);
        }
    }

    /// Scrolls just enough to show a cell and two more on each side.
    fn reveal(self, cell: CellId) {
        let Some(Screen { viewport, cell_px, .. }) = self.screen() else { return };
        let scroll = |place: usize, from: i32, length: i32| {
            let (near, length) = (place as f64 * cell_px, f64::from(length));
            let margin = ((length - cell_px) / 2.0).min(cell_px * 2.0);
            f64::from(from).max(near + cell_px + margin - length).min(near - margin)
        };
        let (x, y) = self.turn(self.size.locate(cell));
        viewport.scroll_to_with_x_and_y(
            scroll(x, viewport.scroll_left(), viewport.client_width()),
            scroll(y, viewport.scroll_top(), viewport.client_height()),
        );
        self.redraw();
    }

    /// Shows a cell once the page has caught up, since a message may change the board's room.
    pub fn reveal_soon(self, cell: CellId) {
        next_frame(Box::new(move || self.reveal(cell)));
    }

    /// Puts the tab stop on a cell, and shows it.
    pub fn begin_at(self, cell: CellId) {
        self.cursor.set(cell);
        self.reveal_soon(cell);
    }

    pub fn focus(self, cell: CellId) {
        self.cursor.set(cell);
        self.reveal(cell);
        after_effects(Box::new(move || _ = self.cursor_cell().map(|cell| cell.focus())));
    }

    /// Takes the focus if the page's next change leaves it nowhere.
    pub fn keep_focus(self) {
        after_effects(Box::new(move || {
            if focused().is_none_or(|it| it.tag_name() == "BODY") {
                self.focus_in_place();
            }
        }));
    }

    /// Leaves the view as it is. The grid holds the focus while the cursor's cell is not drawn.
    fn focus_in_place(self) {
        let Some((_, grid)) = self.elements.try_get_value().flatten() else { return };
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = self.cursor_cell().unwrap_or(grid).focus_with_options(&options);
    }

    fn cursor_cell(self) -> Option<HtmlElement> {
        let (_, grid) = self.elements.try_get_value()??;
        let selector = format!("[data-index=\"{}\"]", self.cursor.get().index());
        grid.query_selector(&selector).ok()?.map(JsCast::unchecked_into)
    }
}

fn focused() -> Option<Element> {
    document().active_element()
}

/// Tells the style sheet on which sides the board goes on, since phones show no scroll bars.
fn mark_hidden_sides(view: &HtmlElement) {
    let sides = [
        ("left ", view.scroll_left()),
        ("top ", view.scroll_top()),
        ("right ", view.scroll_width() - view.client_width() - view.scroll_left()),
        ("bottom", view.scroll_height() - view.client_height() - view.scroll_top()),
    ];
    let hidden: String = sides.iter().filter(|(_, px)| *px > 2).map(|(side, _)| *side).collect();
    view.parent_element().inspect(|frame| set_attribute(frame, "data-more", Some(&hidden)));
}

struct Observing(ResizeObserver);

impl Drop for Observing {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}
