//! The cells. One effect paints them all: an effect for each would cost more than the painting.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::tachys::html::node_ref::NodeRefContainer;
use web_sys::Element;

use super::Viewer;
use super::look::{Look, Marks};
use crate::app::coach::Coach;
use crate::app::input::Press;
use crate::app::session::Session;
use crate::app::state::app;
use crate::engine::minesweeper::{CellId, Face, Size, Status};

/// An empty cell, which hands its element to the painter.
#[component]
pub fn Cell(cell: CellId, column: usize, painter: Painter) -> AnyView {
    view! {
        <div
            role="gridcell"
            tabindex="-1"
            data-index=cell.index().to_string()
            aria-colindex=(column + 1).to_string()
            node_ref=Slot(painter, cell)
        />
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct Slot(Painter, CellId);

impl NodeRefContainer<Div> for Slot {
    fn load(self, element: &Element) {
        let Slot(painter, cell) = self;
        painter.slots.write_value()[cell.index()] = Some((element.clone(), Look::default()));
        painter.added.notify();
    }
}

#[derive(Clone, Copy)]
pub struct Painter {
    /// For each cell that is drawn, its element and how it was last painted.
    slots: StoredValue<Vec<Option<(Element, Look)>>, LocalStorage>,
    added: Trigger,
}

impl Painter {
    pub fn new(size: Size) -> Painter {
        Painter { slots: StoredValue::new_local(vec![None; size.area()]), added: Trigger::new() }
    }

    pub fn paint(self, session: RwSignal<Session>, viewer: Viewer, coach: Option<Coach>) {
        self.added.track();
        let (session, lang) = (session.read(), app().lang.get());
        let (game, size) = (session.game(), viewer.size);
        let press = viewer.press.get().filter(|_| session.takes_moves());
        let (cursor, latest) = (viewer.cursor.get(), viewer.latest.get());
        let start = session.start.filter(|_| game.status() == Status::Ready);
        let telling = coach.map(|coach| coach.telling.read());
        let paints = telling.as_ref().and_then(|it| it.as_ref()).map_or(&[][..], |it| &it.paints);
        let risks = coach.map(|coach| coach.risks.read());
        let odds = risks.as_ref().and_then(|risks| risks.odds.as_ref());
        let fresh = risks.as_ref().is_some_and(|risks| risks.fresh);

        let mut slots = self.slots.write_value();
        for (column, row) in viewer.drawn.read().places() {
            let Some(cell) = size.at(column, row) else { continue };
            let Some((element, old)) = &mut slots[cell.index()] else { continue };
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
            if look != *old {
                look.patch(std::mem::replace(old, look), element, (column, row));
            }
        }
    }

    /// Lets go of the elements of cells that have scrolled out of view.
    pub fn forget_undrawn(self, viewer: Viewer) {
        let (drawn, size) = (viewer.drawn.read(), viewer.size);
        for (cell, slot) in size.cells().zip(self.slots.write_value().iter_mut()) {
            if slot.is_some() && !drawn.contains(size.locate(cell)) {
                *slot = None;
            }
        }
    }
}
