//! Feeds fingers and pens to their machine, and acts on what it says.

use leptos::ev;
use leptos::prelude::*;
use leptos_use::UseEventListenerOptions;
use ninesquare_player::input::Intent;
use ninesquare_player::input::touch::{Contact, Finger, Landing, Stroke, Touch};
use web_sys::{PointerEvent, TouchEvent};

use super::target::Target;
use crate::browser::device::vibrate;
use crate::hooks::alarm::{Alarm, use_alarm};
use crate::hooks::listener::{use_listener, use_listener_with};
use crate::providers::presses::finger;

/// A pen's barrel button and its eraser, in `PointerEvent.buttons`.
const BARREL: u16 = 2 | 32;

#[derive(Clone, Copy)]
struct Fingers {
    target: Target,
    touch: StoredValue<Touch>,
    /// The point between two pinching fingers, when they last moved.
    pinched_at: StoredValue<Option<(f64, f64)>>,
    /// How far the board was scrolled when the last finger landed.
    scroll: StoredValue<Option<(i32, i32)>>,
    long_press: Alarm,
}

pub(super) fn use_touch(target: Target) {
    let (touch, pinched_at, scroll) = Default::default();
    let it = Fingers { target, touch, pinched_at, scroll, long_press: use_alarm() };
    // On the window, since one finger of a pinch may be off the board.
    use_listener(window(), ev::pointerdown, move |event| it.down(&event));
    use_listener(window(), ev::pointermove, move |event| it.follow(&event, Contact::Move));
    use_listener(window(), ev::pointerup, move |event| it.follow(&event, Contact::Up));
    use_listener(window(), ev::pointercancel, move |event| it.follow(&event, Contact::Cancel));
    use_listener(window(), ev::blur, move |_| it.contact(Contact::Slipped));
    // One finger scrolls natively. Two are a pinch, which the browser must not take over.
    let keep_pinch = move |event: TouchEvent| {
        if touch.read_value().is_pinching() && event.cancelable() {
            event.prevent_default();
        }
    };
    let active = UseEventListenerOptions::default().passive(false);
    use_listener_with(window(), ev::touchmove, keep_pinch, active);
    // A pinch on a touchpad arrives as a wheel with Ctrl.
    use_listener(target.viewport.grid, ev::wheel, move |event| {
        if event.ctrl_key() {
            event.prevent_default();
            let about = (f64::from(event.client_x()), f64::from(event.client_y()));
            target.viewport.zoom(1.0 - event.delta_y().clamp(-15.0, 15.0) / 100.0, Some(about));
        }
    });
}

impl Fingers {
    fn down(self, event: &PointerEvent) {
        let target = self.target;
        if event.pointer_type() == "mouse" {
            return;
        }
        if event.is_primary() {
            self.touch.set_value(Touch::default());
        }
        let landing = match target.cell_at(event) {
            Some(cell) if target.takes_press() => Landing::Cell(cell),
            _ if target.contains(event) => Landing::Board,
            _ => Landing::Outside,
        };
        self.pinched_at.set_value(None);
        self.scroll.set_value(target.viewport.scroll());
        self.contact(Contact::Down(finger(event), landing));
        self.check_barrel(event);
        self.long_press.set(target.settings.get().long_press_ms.into(), move || self.hold());
    }

    fn follow(self, event: &PointerEvent, contact: fn(Finger) -> Contact) {
        if event.pointer_type() != "mouse" {
            self.check_still();
            self.check_barrel(event);
            self.contact(contact(finger(event)));
        }
    }

    fn hold(self) {
        self.check_still();
        let Some(cell) = self.touch.read_value().pressed() else { return };
        vibrate();
        let opens = !matches!(self.target.intent(cell, true), Intent::Mark(_));
        self.contact(Contact::Held { opens });
    }

    /// A busy page hears of a glide only after the finger has landed.
    fn check_still(self) {
        let is_pressing = self.touch.read_value().pressed().is_some();
        if is_pressing && self.target.viewport.scroll() != self.scroll.get_value() {
            self.contact(Contact::Slipped);
        }
    }

    fn check_barrel(self, event: &PointerEvent) {
        if event.buttons() & BARREL != 0 {
            self.contact(Contact::Barrel);
        }
    }

    fn contact(self, contact: Contact) {
        let (target, stroke) = (self.target, self.touch.write_value().step(contact));
        let pressed = self.touch.read_value().pressed();
        target.show(pressed.map(|cell| target.press_on(cell)));
        match stroke {
            Some(Stroke::Tap(cell)) => target.tap(cell),
            Some(Stroke::Hold(cell)) => target.send.run(target.intent(cell, true)),
            Some(Stroke::Barrel(cell)) => target.send.run(Intent::Mark(cell)),
            Some(Stroke::Pinch { ratio, x, y }) => {
                let last = self.pinched_at.write_value().replace((x, y));
                if let Some((from_x, from_y)) = last {
                    target.viewport.pan(from_x - x, from_y - y);
                }
                target.viewport.zoom(ratio, Some((x, y)));
            }
            None => {}
        }
    }
}
