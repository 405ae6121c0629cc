//! The cell that the player is pointing at, whose consequences the board shows.

use leptos::ev::{FocusEvent, PointerEvent};
use leptos::prelude::*;
use ninesquare_player::tictactoe::Tap;

use crate::hooks::keys::{closest, index_at};

#[derive(Clone, Copy, Default)]
pub struct Aim {
    /// Under the mouse, a finger or the keyboard's cursor.
    over: RwSignal<Option<usize>>,
    /// The cell of a touch that only aimed, and that a second one plays.
    pub held: RwSignal<Option<usize>>,
    touch: StoredValue<Option<Tap>>,
}

impl Aim {
    pub fn index(self) -> Option<usize> {
        self.held.get().or(self.over.get())
    }

    pub fn enter(self, event: PointerEvent) {
        self.over.set(index_at(&event));
    }

    pub fn leave(self) {
        self.over.set(None);
    }

    /// A click also moves the focus, which then points at nothing.
    pub fn focus(self, event: &FocusEvent) {
        if closest(event, ":focus-visible").is_some() {
            self.held.set(None);
            self.over.set(index_at(event));
        }
    }

    pub fn press(self, event: PointerEvent) {
        let cell = closest(&event, "[data-legal]").filter(|_| event.pointer_type() == "touch");
        self.touch.set_value(cell.map(|cell| {
            let bounds = cell.get_bounding_client_rect();
            Tap {
                point: [
                    f64::from(event.client_x()) - bounds.left(),
                    f64::from(event.client_y()) - bounds.top(),
                ],
                side: bounds.width(),
                at_ms: event.time_stamp(),
                is_second: self.held.get() == index_at(&event),
            }
        }));
        self.held.set(None);
    }

    pub fn lift(self, event: PointerEvent) {
        let only_aims =
            self.touch.get_value().is_some_and(|touch| !touch.plays(event.time_stamp()));
        self.held.set(index_at(&event).filter(|_| only_aims));
    }
}
