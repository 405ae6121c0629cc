//! Whether the latest press was a stray one. It outlives a page, since the first half of a double
//! click may be on the menu and the second on a board.

use leptos::ev;
use leptos::prelude::*;
use leptos_use::{UseEventListenerOptions, use_event_listener_with_options};
use ninesquare_player::input::stray::Recent;
use ninesquare_player::input::touch::Finger;
use web_sys::PointerEvent;

use crate::hooks::keys::closest;

#[derive(Clone, Copy)]
pub struct Presses {
    is_stray: StoredValue<bool>,
}

pub fn use_presses() -> Presses {
    expect_context()
}

pub(super) fn provide() {
    let (recent, is_stray) = (StoredValue::new(Recent::default()), StoredValue::new(false));
    provide_context(Presses { is_stray });
    let down = move |event: PointerEvent| {
        let (at_ms, is_mouse) = (event.time_stamp(), event.pointer_type() == "mouse");
        is_stray.set_value(recent.write_value().press_is_stray(at_ms, finger(&event), is_mouse));
    };
    let up = move |event: PointerEvent| {
        if closest(&event, "a, button").is_some() {
            recent.write_value().control_released(event.time_stamp(), finger(&event));
        }
    };
    let scroll = move |event: ev::Event| recent.write_value().scrolled(event.time_stamp());
    // Before any board hears of the press; and a scroll does not bubble.
    let first = UseEventListenerOptions::default().capture(true);
    let _ = use_event_listener_with_options(window(), ev::pointerdown, down, first);
    let _ = use_event_listener_with_options(window(), ev::pointerup, up, first);
    let _ = use_event_listener_with_options(window(), ev::scroll, scroll, first);
}

impl Presses {
    /// Whether it stopped a glide, or repeated a press on a control.
    pub fn is_stray(self) -> bool {
        self.is_stray.get_value()
    }
}

pub fn finger(event: &PointerEvent) -> Finger {
    Finger { id: event.pointer_id(), x: event.client_x().into(), y: event.client_y().into() }
}
