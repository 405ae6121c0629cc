//! Feeds the browser's pointer events to the mouse and touch machines, and acts on what they say.

use leptos::ev;
use leptos::prelude::*;
use leptos_use::use_event_listener;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_player::input::mouse::{Mouse, Sample};
use ninesquare_player::input::touch::{Contact, Finger, Stroke, Touch};
use ninesquare_player::input::{Intent, Press};
use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, PointerEvent};

use super::look::Look;
use super::viewport::Viewport;
use crate::browser::device::{is_mac, vibrate};
use crate::hooks::alarm::{Alarm, use_alarm};
use crate::hooks::keys::{closest, index_at};
use crate::providers::settings::{SettingsContext, use_settings};

/// A click that comes this soon after a pointer's release is the same press.
const ECHO_MS: f64 = 100.0;

#[derive(Default)]
struct Gesture {
    mouse: Mouse,
    touch: Touch,
    /// The point between two pinching fingers, when they last moved.
    pinched_at: Option<(f64, f64)>,
    released_at: Option<f64>,
}

#[derive(Clone, Copy)]
struct Pointers {
    viewport: Viewport,
    looks: Memo<Vec<Look>>,
    is_playable: Signal<bool>,
    is_flagging: Signal<bool>,
    send: Callback<Intent>,
    settings: SettingsContext,
    gesture: StoredValue<Gesture>,
    long_press: Alarm,
}

pub(super) fn use_pointers(
    viewport: Viewport,
    looks: Memo<Vec<Look>>,
    is_playable: Signal<bool>,
    is_flagging: Signal<bool>,
    send: Callback<Intent>,
) {
    let (settings, gesture, long_press) = (use_settings(), StoredValue::default(), use_alarm());
    let it =
        Pointers { viewport, looks, is_playable, is_flagging, send, settings, gesture, long_press };
    let grid = viewport.grid;
    let _ = use_event_listener(grid, ev::pointerdown, move |event| it.down(&event));
    let _ = use_event_listener(grid, ev::click, move |event| it.click(&event));
    // A press that began on the board is followed wherever it goes.
    let _ = use_event_listener(window(), ev::pointermove, move |event| {
        it.follow(&event, Contact::Move)
    });
    let _ =
        use_event_listener(window(), ev::pointerup, move |event| it.follow(&event, Contact::Up));
    let _ = use_event_listener(window(), ev::pointercancel, move |event| {
        it.follow(&event, Contact::Cancel)
    });
    let _ = use_event_listener(window(), ev::blur, move |_| it.reset());
    let _ = use_event_listener(window(), ev::contextmenu, move |event| {
        if gesture.read_value().mouse.is_active() || closest(&event, ".table").is_some() {
            event.prevent_default();
        }
    });
    // The middle button would start the browser's own scrolling.
    let _ = use_event_listener(grid, ev::mousedown, |event| {
        if event.button() == 1 {
            event.prevent_default();
        }
    });
    // One finger scrolls natively. Two are a pinch, which the browser must not take over.
    let _ = use_event_listener(grid, ev::touchmove, |event| {
        if event.touches().length() > 1 && event.cancelable() {
            event.prevent_default();
        }
    });
    // A pinch on a touchpad arrives as a wheel with Ctrl.
    let _ = use_event_listener(grid, ev::wheel, move |event| {
        if event.ctrl_key() {
            event.prevent_default();
            let about = (f64::from(event.client_x()), f64::from(event.client_y()));
            viewport.zoom(1.0 - event.delta_y().clamp(-15.0, 15.0) / 100.0, Some(about));
        }
    });
}

fn finger(event: &PointerEvent) -> Finger {
    Finger { id: event.pointer_id(), x: event.client_x().into(), y: event.client_y().into() }
}

impl Pointers {
    fn cell_at(self, event: &MouseEvent) -> Option<CellId> {
        self.viewport.grid.get()?.contains(event.target()?.dyn_ref()).then_some(())?;
        match index_at(event) {
            Some(index) => self.viewport.size.cell(index),
            // A tile's rounded corners are no part of its element.
            None => self.viewport.cell_under(event.client_x().into(), event.client_y().into()),
        }
    }

    fn is_number(self, cell: CellId) -> bool {
        self.looks.read()[cell.index()].is_open()
    }

    fn down(self, event: &PointerEvent) {
        if event.pointer_type() == "mouse" {
            // This event comes only when no button was held, whatever release was missed.
            self.gesture.write_value().mouse = Mouse::default();
            return self.sample(event);
        }
        if event.is_primary() {
            self.gesture.write_value().touch = Touch::default();
        }
        self.gesture.write_value().pinched_at = None;
        self.contact(Contact::Down(finger(event), self.cell_at(event)));
        self.long_press
            .set(self.settings.get().long_press_ms.into(), move || self.contact(Contact::Held));
    }

    fn follow(self, event: &PointerEvent, contact: fn(Finger) -> Contact) {
        let contact = contact(finger(event));
        if matches!(contact, Contact::Up(_)) {
            self.gesture.write_value().released_at = Some(event.time_stamp());
        }
        if event.pointer_type() != "mouse" {
            self.contact(contact);
        } else if matches!(contact, Contact::Cancel(_)) {
            self.reset();
        } else if self.gesture.with_value(|gesture| gesture.mouse.is_active()) {
            self.sample(event);
        }
    }

    fn reset(self) {
        self.gesture.set_value(Gesture::default());
        self.show(None);
    }

    fn sample(self, event: &PointerEvent) {
        let cell = self.cell_at(event);
        let intent = self.gesture.write_value().mouse.step(Sample {
            buttons: event.buttons(),
            cell,
            on_number: cell.is_some_and(|cell| self.is_number(cell)),
            shift: event.shift_key(),
            mac_ctrl: event.ctrl_key() && is_mac(),
        });
        self.show(match self.gesture.with_value(|gesture| gesture.mouse.press()) {
            Some(Press::Cell(cell)) if self.settings.get().click_chords => {
                Some(self.press_on(cell))
            }
            other => other,
        });
        match intent {
            Some(Intent::Dig(cell)) if !self.is_number(cell) => self.tap(cell, false),
            Some(intent) => self.send.run(intent),
            None => {}
        }
    }

    fn contact(self, contact: Contact) {
        let stroke = self.gesture.write_value().touch.step(contact);
        self.show(
            self.gesture
                .with_value(|gesture| gesture.touch.pressed())
                .map(|cell| self.press_on(cell)),
        );
        match stroke {
            Some(Stroke::Tap(cell)) => self.tap(cell, false),
            Some(Stroke::Hold(cell)) if self.is_playable.get() => {
                vibrate();
                self.tap(cell, true);
            }
            Some(Stroke::Pinch { ratio, x, y }) => {
                let last = self.gesture.write_value().pinched_at.replace((x, y));
                if let Some((from_x, from_y)) = last {
                    self.viewport.pan(from_x - x, from_y - y);
                }
                self.viewport.zoom(ratio, Some((x, y)));
            }
            _ => {}
        }
    }

    /// A screen reader or a voice command clicks with no pointer.
    fn click(self, event: &MouseEvent) {
        // No link is above the board, and the router's search for one would delay each move.
        event.stop_propagation();
        let released_at = self.gesture.read_value().released_at;
        let is_echo = released_at.is_some_and(|at| event.time_stamp() - at <= ECHO_MS);
        if event.detail() == 0
            && !is_echo
            && let Some(cell) = self.cell_at(event)
        {
            self.tap(cell, false);
        }
    }

    fn tap(self, cell: CellId, is_long: bool) {
        self.send.run(match self.is_flagging.get() == is_long {
            _ if self.is_number(cell) => Intent::Chord(cell),
            true => Intent::Dig(cell),
            false => Intent::Mark(cell),
        });
    }

    /// A press on a number shows the cells that its chord would open.
    fn press_on(self, cell: CellId) -> Press {
        if self.is_number(cell) { Press::Block(cell) } else { Press::Cell(cell) }
    }

    fn show(self, press: Option<Press>) {
        if press != self.viewport.press.get() {
            self.viewport.press.set(press);
        }
    }
}
