//! One press, one act: a press that was meant for something that has gone does nothing. It is caught
//! at the window, before any page hears of it.

use leptos::ev;
use leptos::prelude::*;
use ninesquare_player::input::keys::Key;
use ninesquare_player::input::stray::{LastPress, Motion, Spot};
use ninesquare_player::input::touch::Finger;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::settings::{SettingsContext, use_settings};
use crate::browser::device::property;
use crate::browser::time::monotonic_ms;
use crate::hooks::keys::{closest, command, is_typing};
use crate::hooks::listener::use_first_listener;

const BOARD: &str = "[role=grid]";
/// A board is one control, however its cells change.
const CONTROLS: &str = "a, button, label, summary, [role=grid]";
/// The click of a press comes within this time of its release.
const CLICK_MS: f64 = 500.0;

struct Control {
    element: Element,
    words: Option<String>,
    board: Option<Element>,
    /// Whether it is a board on which a press picks a cell, and makes no move.
    is_picking: bool,
}

/// A switch such as Play and Pause stays itself. But Next, which brings another board and then reads
/// Skip, has become another control. So has a board that takes moves again after Why?.
impl PartialEq for Control {
    fn eq(&self, other: &Control) -> bool {
        (&self.element, self.is_picking) == (&other.element, other.is_picking)
            && (self.words == other.words || self.board == other.board)
    }
}

impl Control {
    fn around(element: Option<Element>) -> Option<Control> {
        let element = element?.closest(CONTROLS).ok()??;
        let words = (element.tag_name() == "BUTTON").then(|| element.text_content()).flatten();
        let is_picking = element.has_attribute("data-picking");
        Some(Control { element, words, board: find(BOARD), is_picking })
    }

    fn is_board(&self) -> bool {
        self.board.as_ref() == Some(&self.element)
    }
}

#[derive(Default)]
struct State {
    last: LastPress<Control>,
    motion: Motion,
    /// Whether the latest press does nothing at all.
    is_void: bool,
    /// Whether it stopped a glide. It may then follow a link, but not play a cell.
    stops_glide: bool,
    void_released_at: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct Presses {
    state: StoredValue<State, LocalStorage>,
    settings: SettingsContext,
}

pub fn use_presses() -> Presses {
    expect_context()
}

pub(super) fn provide() {
    let state = StoredValue::new_local(State::default());
    let presses = Presses { state, settings: use_settings() };
    provide_context(presses);
    use_first_listener(ev::pointerdown, move |event| presses.down(&event));
    use_first_listener(ev::pointerup, move |event| presses.up(&event));
    use_first_listener(ev::keydown, move |event| presses.key(&event));
    use_first_listener(ev::click, move |event| presses.click(&event));
    use_first_listener(ev::scroll, move |it| state.write_value().motion.scrolled(it.time_stamp()));
    use_first_listener(ev::popstate, move |event| presses.moved(&event));
}

impl Presses {
    /// Whether the latest press must not play a cell.
    pub fn is_stray(self) -> bool {
        self.state.with_value(|state| state.is_void || state.stops_glide)
    }

    /// A board has left the page.
    pub fn note_board_gone(self) {
        self.state.try_update_value(|state| state.motion.board_gone(monotonic_ms()));
    }

    fn down(self, event: &PointerEvent) {
        let (mut state, at_ms) = (self.state.write_value(), event.time_stamp());
        let under = |spot: &Spot| match spot {
            Spot::Mouse(at) | Spot::Touch(at) => {
                Control::around(document().element_from_point(at.x as f32, at.y as f32))
            }
            Spot::Key(_) => None,
        };
        let is_late = state.motion.press_is_late(monotonic_ms()) && find(BOARD).is_none();
        state.is_void = is_late || state.last.is_repeated(at_ms, &spot(event), under);
        state.stops_glide = state.motion.press_stops_glide(at_ms);
        state.void_released_at = None;
    }

    fn up(self, event: &PointerEvent) {
        let mut state = self.state.write_value();
        if state.is_void {
            state.void_released_at = Some(event.time_stamp());
            return;
        }
        let control = Control::around(closest(event, CONTROLS));
        if control.as_ref().is_some_and(|control| !control.is_board()) {
            state.motion.asked(monotonic_ms());
        }
        state.last.acted(event.time_stamp(), spot(event), control);
    }

    fn key(self, event: &KeyboardEvent) {
        let command = command(event, self.settings).filter(|_| !is_typing(event));
        let target = || match command? {
            Key::Activate => Control::around(document().active_element()),
            key => Control::around(find(&format!("[data-key={}]", <&str>::from(key)))),
        };
        let (mut state, at_ms) = (self.state.write_value(), event.time_stamp());
        let spot = Spot::Key(property(event, "key").as_string().unwrap_or_default());
        let is_void = state.last.is_repeated(at_ms, &spot, |_| target());
        // Firefox clicks on the release of Space even so.
        state.void_released_at = is_void.then_some(at_ms);
        if is_void {
            stop(event);
        } else {
            state.motion.asked(monotonic_ms());
            state.last.acted(at_ms, spot, target());
        }
    }

    /// The browser's own Back and Forward are presses in between. A link's move is not.
    fn moved(self, event: &ev::Event) {
        let mut state = self.state.write_value();
        state.motion.asked(monotonic_ms());
        if event.is_trusted() {
            state.last = LastPress::default();
        }
    }

    fn click(self, event: &ev::Event) {
        let released_at = self.state.write_value().void_released_at.take();
        if released_at.is_some_and(|then| event.time_stamp() - then <= CLICK_MS) {
            stop(event);
        }
    }
}

fn stop(event: &ev::Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

fn spot(event: &PointerEvent) -> Spot {
    if event.pointer_type() == "mouse" {
        Spot::Mouse(finger(event))
    } else {
        Spot::Touch(finger(event))
    }
}

pub fn finger(event: &PointerEvent) -> Finger {
    Finger { id: event.pointer_id(), x: event.client_x().into(), y: event.client_y().into() }
}
