//! How a board lies on the screen: its scroll, and which cells are in view and drawn.

use std::ops::Range;

use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use::use_resize_observer;
use ninesquare_engine::minesweeper::{CellId, Size};
use ninesquare_player::input::{Intent, Press};
use web_sys::{FocusOptions, HtmlDivElement, HtmlElement};

use crate::browser::focus::{self, after_render};
use crate::hooks::listener::use_listener;
use crate::providers::settings::{SettingsContext, use_settings};

/// A board with more cells than this draws only those in view.
const MAX_WHOLE: usize = 1_200;
/// The cells drawn beyond each edge of the view.
const MARGIN: f64 = 1.5;

/// A rectangle of cells.
#[derive(Clone, PartialEq)]
pub(super) struct Block {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Block {
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (column, row)))
    }

    pub fn contains(&self, (column, row): (usize, usize)) -> bool {
        self.columns.contains(&column) && self.rows.contains(&row)
    }
}

/// Where the player has put the view.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The view's width, the cell size and whether it was turned, at that time.
    shape: (i32, f64, bool),
    scroll: (i32, i32),
    /// The column and row in the middle.
    middle: (f64, f64),
}

#[derive(Clone, Copy)]
pub struct Viewport {
    pub size: Size,
    pub press: RwSignal<Option<Press>>,
    /// The sides on which the board goes on, for the style sheet: phones show no scroll bars.
    pub hidden_sides: RwSignal<String>,
    /// Whether the style sheet has swapped rows and columns.
    pub is_turned: RwSignal<bool>,
    /// The cell size that the player has zoomed to, before it is rounded to whole pixels.
    pub zoomed: RwSignal<Option<f64>>,
    /// While it is set, it gets the gestures on the board in place of the page.
    pub picker: RwSignal<Option<Callback<Intent>>>,
    pub(super) cursor: RwSignal<CellId>,
    pub(super) drawn: RwSignal<Block>,
    /// The cells whose middle is in view.
    in_view: RwSignal<Block>,
    /// The element that scrolls, and the grid in it.
    pub(super) frame: NodeRef<html::Div>,
    pub(super) grid: NodeRef<html::Div>,
    pub(super) place: StoredValue<Option<Place>>,
    pub(super) settings: SettingsContext,
}

/// The board as it lies on the screen.
pub(super) struct Screen {
    pub frame: HtmlDivElement,
    pub grid: HtmlDivElement,
    pub cell_px: f64,
    is_turned: bool,
}

impl Screen {
    fn turn<T>(&self, (first, second): (T, T)) -> (T, T) {
        if self.is_turned { (second, first) } else { (first, second) }
    }

    fn scroll(&self) -> (i32, i32) {
        (self.frame.scroll_left(), self.frame.scroll_top())
    }

    /// The cells whose middle is in view, or within `margin` cells of it.
    fn block(&self, size: Size, margin: f64) -> Block {
        let span = |(from, length): (i32, i32), cells: usize| {
            let at = |px: i32, more: f64| {
                ((f64::from(px) / self.cell_px + 0.5 + more) as usize).min(cells)
            };
            at(from, -margin)..at(from + length, margin)
        };
        let ((left, top), frame) = (self.scroll(), &self.frame);
        let (columns, rows) =
            self.turn(((left, frame.client_width()), (top, frame.client_height())));
        Block { columns: span(columns, size.width()), rows: span(rows, size.height()) }
    }
}

/// The view of one [`Board`](super::Board) of this size.
pub fn use_viewport(size: Size) -> Viewport {
    let (settings, whole) =
        (use_settings(), Block { columns: 0..size.width(), rows: 0..size.height() });
    let first =
        if size.area() > MAX_WHOLE { Block { columns: 0..1, rows: 0..1 } } else { whole.clone() };
    let viewport = Viewport {
        size,
        press: RwSignal::new(None),
        hidden_sides: RwSignal::default(),
        is_turned: RwSignal::new(false),
        zoomed: RwSignal::new(settings.get_untracked().zooms.get(size).map(f64::from)),
        picker: RwSignal::new(None),
        cursor: RwSignal::new(CellId::new(0)),
        drawn: RwSignal::new(first),
        in_view: RwSignal::new(whole),
        frame: NodeRef::new(),
        grid: NodeRef::new(),
        place: StoredValue::new(None),
        settings,
    };
    for element in [viewport.frame, viewport.grid] {
        use_resize_observer(element, move |_, _| viewport.redraw());
    }
    use_listener(viewport.frame, ev::scroll, move |_| viewport.redraw());
    viewport
}

impl Viewport {
    pub(super) fn is_large(self) -> bool {
        self.size.area() > MAX_WHOLE
    }

    pub(super) fn draws(self, cell: CellId) -> bool {
        self.drawn.read().contains(self.size.locate(cell))
    }

    /// Whether the player can see a cell.
    pub fn shows(self, cell: CellId) -> bool {
        self.in_view.read().contains(self.size.locate(cell))
    }

    /// `None` before the board is on the page, and after it has left.
    pub(super) fn screen(self) -> Option<Screen> {
        let (frame, grid) = (self.frame.try_get_untracked()??, self.grid.try_get_untracked()??);
        let (across, down) = (grid.offset_width(), grid.offset_height());
        let is_turned = self.size.width() > self.size.height() && across < down;
        let cell_px = f64::from(if is_turned { down } else { across }) / self.size.width() as f64;
        (cell_px > 0.0).then_some(Screen { frame, grid, is_turned, cell_px })
    }

    pub(super) fn scroll(self) -> Option<(i32, i32)> {
        self.screen().map(|screen| screen.scroll())
    }

    /// Swaps a pair if the board is shown turned: from the board's order to the screen's, or back.
    pub(super) fn turn(self, pair: (usize, usize)) -> (usize, usize) {
        self.screen().map_or(pair, |screen| screen.turn(pair))
    }

    /// A point of the window, in columns and rows from the board's corner.
    pub fn place_of(self, x: f64, y: f64) -> Option<(f64, f64)> {
        let screen = self.screen()?;
        let bounds = screen.grid.get_bounding_client_rect();
        let cells = |px: f64| px / screen.cell_px;
        Some(screen.turn((cells(x - bounds.left()), cells(y - bounds.top()))))
    }

    /// The cell at a point of the window.
    pub(super) fn cell_under(self, x: f64, y: f64) -> Option<CellId> {
        let (column, row) = self.place_of(x, y)?;
        self.size.at(column as usize, row as usize)
    }

    pub(super) fn redraw(self) {
        let Some(screen) = self.screen() else { return };
        self.keep_place(&screen);
        set_if_changed(self.hidden_sides, hidden_sides(&screen.frame));
        set_if_changed(self.is_turned, screen.is_turned);
        set_if_changed(self.in_view, screen.block(self.size, 0.0));
        let is_redrawn =
            self.is_large() && set_if_changed(self.drawn, screen.block(self.size, MARGIN));
        if is_redrawn
            && document().active_element().is_some_and(|it| screen.grid.contains(Some(&it)))
        {
            after_render(move || self.focus_in_place());
        }
    }

    /// Notes where the player has scrolled to, and goes back there when the phone is turned or the
    /// cells change size.
    fn keep_place(self, screen: &Screen) {
        let Screen { frame, cell_px, is_turned, .. } = screen;
        let (shape, (left, top)) = ((frame.offset_width(), *cell_px, *is_turned), screen.scroll());
        let half = (f64::from(frame.client_width()) / 2.0, f64::from(frame.client_height()) / 2.0);
        let middle = match self.place.get_value() {
            Some(last) if last.shape != shape => {
                let (x, y) = screen.turn(last.middle);
                frame.scroll_to_with_x_and_y(x * cell_px - half.0, y * cell_px - half.1);
                last.middle
            }
            Some(last) if last.scroll == (left, top) => return,
            _ => screen
                .turn(((f64::from(left) + half.0) / cell_px, (f64::from(top) + half.1) / cell_px)),
        };
        self.place.set_value(Some(Place { shape, scroll: screen.scroll(), middle }));
    }

    /// Leaves the view as it is. The grid holds the focus while the cursor's cell is not drawn.
    pub(super) fn focus_in_place(self) {
        let Some(grid) = self.grid.try_get_untracked().flatten() else { return };
        let cell = focus::find(&grid, &format!("[data-index=\"{}\"]", self.cursor.get().index()));
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = cell.unwrap_or(grid.into()).focus_with_options(&options);
    }
}

fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) -> bool {
    let is_changed = *signal.read_untracked() != value;
    if is_changed {
        signal.set(value);
    }
    is_changed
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
