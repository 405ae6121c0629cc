//! The cells. One effect draws and paints them all: an effect for each would cost more than that.

use leptos::prelude::*;
use web_sys::Element;

use super::look::{Look, Marks, Painted};
use super::viewer::{Drawn, Viewer};
use crate::app::coach::Coach;
use crate::app::input::Press;
use crate::app::session::Session;
use crate::app::state::app;
use crate::app::tag::{Tag, tag};
use crate::engine::minesweeper::{CellId, Face, Size, Status};

/// An empty cell, for the painter to fill.
#[component(transparent)]
pub fn Cell(cell: CellId, column: usize) -> Tag {
    tag("div", "")
        .set("role", "gridcell")
        .set("tabindex", "-1")
        .set("data-index", &cell.index().to_string())
        .set("aria-colindex", &(column + 1).to_string())
}

pub struct Painter {
    grid: Element,
    size: Size,
    drawn: Drawn,
    rows: Vec<Option<Element>>,
    /// By index; `None` for a cell that is not drawn.
    slots: Vec<Option<Painted>>,
}

impl Painter {
    pub fn new(grid: Element, size: Size) -> Painter {
        let (rows, slots) = (vec![None; size.height()], vec![None; size.area()]);
        Painter { grid, size, drawn: Drawn { columns: 0..0, rows: 0..0 }, rows, slots }
    }

    /// Adds and removes elements at the edges. Those that stay are not moved, so they keep the focus.
    fn draw(&mut self, drawn: Drawn) {
        let width = self.size.width();
        for (column, row) in self.drawn.places().filter(|&place| !drawn.contains(place)) {
            self.slots[row * width + column].take().inspect(|old| old.element.remove());
        }
        for row in self.drawn.rows.clone().filter(|row| !drawn.rows.contains(row)) {
            self.rows[row].take().inspect(|element| element.remove());
        }
        let mut below: Option<Element> = None;
        for row in drawn.rows.clone().rev() {
            let line = self.rows[row].get_or_insert_with(|| {
                let line =
                    tag("div", "").set("role", "row").set("aria-rowindex", &(row + 1).to_string());
                insert(&self.grid, line, below.as_ref())
            });
            let mut after: Option<&Element> = None;
            let slots = self.slots[row * width..].iter_mut().enumerate();
            for (column, slot) in slots.take(drawn.columns.end).skip(drawn.columns.start).rev() {
                let cell = CellId::new((row * width + column) as u16);
                let new = || Painted::new(insert(line, Cell(CellProps { cell, column }), after));
                after = Some(&slot.get_or_insert_with(new).element);
            }
            below = Some(line.clone());
        }
        self.drawn = drawn;
    }

    pub fn paint(&mut self, session: RwSignal<Session>, viewer: Viewer, coach: Option<Coach>) {
        let drawn = viewer.drawn.get();
        if drawn != self.drawn {
            self.draw(drawn);
        }
        let (session, lang) = (session.read(), app().lang.get());
        let (game, size) = (session.game(), self.size);
        let press = viewer.press.get().filter(|_| session.takes_moves());
        let (cursor, latest) = (viewer.cursor.get(), viewer.latest.get());
        let start = session.start.filter(|_| game.status() == Status::Ready);
        let telling = coach.map(|coach| coach.telling.read());
        let paints = telling.as_ref().and_then(|it| it.as_ref()).map_or(&[][..], |it| &it.paints);
        let risks = coach.map(|coach| coach.risks.read());
        let odds = risks.as_ref().and_then(|risks| risks.odds.as_ref());
        let fresh = risks.as_ref().is_some_and(|risks| risks.fresh);

        for (column, row) in self.drawn.places() {
            let Some(cell) = size.at(column, row) else { continue };
            let Some(painted) = &mut self.slots[cell.index()] else { continue };
            let face = game.face(cell);
            let paint = paints.iter().find(|paint| paint.cell == cell);
            let risk = odds.filter(|_| !matches!(face, Face::Open(_))).and_then(|it| it.risk(cell));
            let pressed = match press {
                Some(Press::Cell(held)) => held == cell,
                Some(Press::Block(held)) => size.distance(held, cell) <= 1,
                None => false,
            };
            let look = Look {
                face: Some((face, lang)),
                pressed: pressed && face.can_open(),
                cursor: cell == cursor,
                marks: Marks {
                    tone: paint.map(|paint| paint.tone),
                    label: paint.and_then(|paint| paint.label),
                    risk,
                    fresh: fresh && risk.is_some(),
                    start: start == Some(cell),
                    latest: latest == Some(cell),
                },
            };
            painted.show(look, (column, row));
        }
    }
}

fn insert(parent: &Element, new: Tag, before: Option<&Element>) -> Element {
    let element: Element = new.element();
    let _ = parent.insert_before(&element, before.map(|element| &**element));
    element
}
