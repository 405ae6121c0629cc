//! Feeds the browser's pointer events to the mouse and touch machines, and acts on what they say.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent, TouchEvent, WheelEvent};

use super::Viewer;
use crate::app::browser::events::{Keeper, closest, index_at, listen};
use crate::app::browser::{is_mac, vibrate};
use crate::app::input::mouse::{Mouse, Sample};
use crate::app::input::touch::{Contact, Finger, Stroke, Touch};
use crate::app::input::{Intent, Press, is_open};
use crate::app::live::Taker;
use crate::app::session::Session;
use crate::app::state::settings;
use crate::engine::minesweeper::CellId;

/// A click that comes this soon after a pointer's release is the same press.
const ECHO_MS: f64 = 100.0;

struct Pointers {
    grid: Element,
    session: RwSignal<Session>,
    viewer: Viewer,
    play: Option<Taker<Intent>>,
    mouse: Cell<Mouse>,
    touch: RefCell<Touch>,
    long_press: Keeper,
    /// The point between two pinching fingers, when they last moved.
    pinched_at: Cell<Option<(f64, f64)>>,
    released_at: Cell<f64>,
}

pub fn listen_on(
    grid: &Element,
    session: RwSignal<Session>,
    viewer: Viewer,
    play: Option<Taker<Intent>>,
) {
    let pointers = Rc::new(Pointers {
        grid: grid.clone(),
        session,
        viewer,
        play,
        mouse: Cell::default(),
        touch: RefCell::default(),
        long_press: Keeper::new(),
        pinched_at: Cell::default(),
        released_at: Cell::new(-ECHO_MS),
    });
    let on = |target: &web_sys::EventTarget, name, handler: fn(&Rc<Pointers>, PointerEvent)| {
        let pointers = Rc::clone(&pointers);
        listen(target, name, move |event| handler(&pointers, event));
    };
    on(grid, "pointerdown", Pointers::down);
    // A press that began on the board is followed wherever it goes.
    on(&window(), "pointermove", |it, event| it.follow(&event, Contact::Move));
    on(&window(), "pointerup", |it, event| it.follow(&event, Contact::Up));
    on(&window(), "pointercancel", |it, event| it.follow(&event, Contact::Cancel));
    on(&window(), "blur", |it, _| it.reset());
    on(grid, "click", |it, event| it.click(&event));
    on(&window(), "contextmenu", |it, event| {
        if it.mouse.get().is_active() || closest(&event, ".table").is_some() {
            event.prevent_default();
        }
    });
    // The middle button would start the browser's own scrolling.
    listen(grid, "mousedown", |event: MouseEvent| {
        if event.button() == 1 {
            event.prevent_default();
        }
    });
    // One finger scrolls natively. Two are a pinch, which the browser must not take over.
    listen(grid, "touchmove", |event: TouchEvent| {
        if event.touches().length() > 1 && event.cancelable() {
            event.prevent_default();
        }
    });
    // A pinch on a touchpad arrives as a wheel with Ctrl.
    listen(grid, "wheel", move |event: WheelEvent| {
        if event.ctrl_key() {
            event.prevent_default();
            let about = (f64::from(event.client_x()), f64::from(event.client_y()));
            viewer.zoom(1.0 - event.delta_y().clamp(-15.0, 15.0) / 100.0, Some(about));
        }
    });
}

fn finger(event: &PointerEvent) -> Finger {
    Finger { id: event.pointer_id(), x: event.client_x().into(), y: event.client_y().into() }
}

impl Pointers {
    fn cell_at(&self, event: &MouseEvent) -> Option<CellId> {
        self.grid.contains(event.target()?.dyn_ref()).then_some(())?;
        match index_at(event) {
            Some(index) => self.viewer.size.cell(index),
            // A tile's rounded corners are no part of its element.
            None => self.viewer.cell_under(event.client_x().into(), event.client_y().into()),
        }
    }

    fn is_number(&self, cell: CellId) -> bool {
        is_open(self.session.read().game(), cell)
    }

    fn down(self: &Rc<Self>, event: PointerEvent) {
        if event.pointer_type() == "mouse" {
            // This event comes only when no button was held, whatever release was missed.
            self.mouse.take();
            return self.sample(&event);
        }
        if event.is_primary() {
            self.touch.take();
        }
        self.pinched_at.set(None);
        self.contact(Contact::Down(finger(&event), self.cell_at(&event)));
        let held = Rc::clone(self);
        self.long_press.after(settings().long_press_ms.into(), move || held.contact(Contact::Held));
    }

    fn follow(&self, event: &PointerEvent, contact: fn(Finger) -> Contact) {
        let contact = contact(finger(event));
        if matches!(contact, Contact::Up(_)) {
            self.released_at.set(event.time_stamp());
        }
        if event.pointer_type() != "mouse" {
            self.contact(contact);
        } else if matches!(contact, Contact::Cancel(_)) {
            self.reset();
        } else if self.mouse.get().is_active() {
            self.sample(event);
        }
    }

    fn reset(&self) {
        self.mouse.take();
        self.touch.take();
        self.show(None);
    }

    fn sample(&self, event: &PointerEvent) {
        let (cell, mut mouse) = (self.cell_at(event), self.mouse.get());
        let intent = mouse.step(Sample {
            buttons: event.buttons(),
            cell,
            on_number: cell.is_some_and(|cell| self.is_number(cell)),
            shift: event.shift_key(),
            mac_ctrl: event.ctrl_key() && is_mac(),
        });
        self.mouse.set(mouse);
        self.show(match mouse.press() {
            Some(Press::Cell(cell)) if settings().click_chords => Some(self.press_on(cell)),
            other => other,
        });
        match intent {
            Some(Intent::Dig(cell)) if !self.is_number(cell) => self.tap(cell, false),
            Some(intent) => self.send(intent),
            None => {}
        }
    }

    fn contact(&self, contact: Contact) {
        let stroke = self.touch.borrow_mut().step(contact);
        self.show(self.touch.borrow().pressed().map(|cell| self.press_on(cell)));
        match stroke {
            Some(Stroke::Tap(cell)) => self.tap(cell, false),
            Some(Stroke::Hold(cell))
                if self.play.is_some() && self.session.read().takes_moves() =>
            {
                vibrate();
                self.tap(cell, true);
            }
            Some(Stroke::Pinch { ratio, x, y }) => {
                if let Some((from_x, from_y)) = self.pinched_at.replace(Some((x, y))) {
                    self.viewer.pan(from_x - x, from_y - y);
                }
                self.viewer.zoom(ratio, Some((x, y)));
            }
            _ => {}
        }
    }

    /// A screen reader or a voice command clicks with no pointer.
    fn click(&self, event: &MouseEvent) {
        // No link is above the board, and the router's search for one would delay each move.
        event.stop_propagation();
        let alone = event.detail() == 0 && event.time_stamp() - self.released_at.get() > ECHO_MS;
        if alone && let Some(cell) = self.cell_at(event) {
            self.tap(cell, false);
        }
    }

    fn tap(&self, cell: CellId, long: bool) {
        self.send(match self.viewer.flagging.get() == long {
            _ if self.is_number(cell) => Intent::Chord(cell),
            true => Intent::Dig(cell),
            false => Intent::Mark(cell),
        });
    }

    /// A press on a number shows the cells that its chord would open.
    fn press_on(&self, cell: CellId) -> Press {
        if self.is_number(cell) { Press::Block(cell) } else { Press::Cell(cell) }
    }

    fn show(&self, press: Option<Press>) {
        let press = press.filter(|_| self.play.is_some());
        if press != self.viewer.press.get() {
            self.viewer.press.set(press);
        }
    }

    fn send(&self, intent: Intent) {
        if let Some(play) = &self.play {
            play.run(intent);
        }
    }
}
