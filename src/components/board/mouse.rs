//! Feeds the mouse to its machine, and takes the clicks that come with no pointer.

use leptos::ev;
use leptos::prelude::*;
use ninesquare_player::input::mouse::{Mouse, Sample};
use ninesquare_player::input::{Intent, Press};
use web_sys::PointerEvent;

use super::target::Target;
use crate::browser::device::is_mac;
use crate::hooks::keys::closest;
use crate::hooks::listener::use_listener;

/// The click that follows a release comes within this time, even where a browser waits for a
/// double tap.
const ECHO_MS: f64 = 500.0;

pub(super) fn use_mouse(target: Target) {
    let (grid, mouse) = (target.viewport.grid, StoredValue::new(Mouse::default()));
    let is_mouse = |event: &PointerEvent| event.pointer_type() == "mouse";
    let is_active = move || mouse.get_value().is_active();
    let reset = move || {
        mouse.set_value(Mouse::default());
        target.show(None);
    };
    use_listener(grid, ev::pointerdown, move |event| {
        if is_mouse(&event) {
            // This event comes only when no button was held, whatever release was missed.
            mouse.set_value(Mouse::default());
            sample(target, mouse, &event, target.takes_press());
        }
    });
    // A press that began on the board is followed wherever it goes.
    let follow = move |event: PointerEvent| {
        if is_active() && is_mouse(&event) {
            sample(target, mouse, &event, true);
        }
    };
    use_listener(window(), ev::pointermove, follow);
    use_listener(window(), ev::pointerup, follow);
    use_listener(window(), ev::pointercancel, move |_| reset());
    use_listener(window(), ev::blur, move |_| reset());
    use_listener(window(), ev::contextmenu, move |event| {
        if is_active() || closest(&event, ".table").is_some() {
            event.prevent_default();
        }
    });
    // The middle button would start the browser's own scrolling.
    use_listener(grid, ev::mousedown, |event| {
        if event.button() == 1 {
            event.prevent_default();
        }
    });
    use_bare_clicks(target, mouse);
}

fn sample(target: Target, mouse: StoredValue<Mouse>, event: &PointerEvent, is_meant: bool) {
    let cell = target.cell_at(event);
    let intent = mouse.write_value().step(Sample {
        buttons: event.buttons(),
        cell,
        on_number: cell.is_some_and(|cell| target.is_number(cell)),
        shift: event.shift_key(),
        mac_ctrl: event.ctrl_key() && is_mac(),
    });
    if !is_meant {
        return mouse.write_value().spend();
    }
    target.show(match mouse.get_value().press() {
        Some(Press::Cell(cell)) if target.settings.get().click_chords => {
            Some(target.press_on(cell))
        }
        other => other,
    });
    match intent {
        Some(Intent::Dig(cell)) if !target.is_number(cell) => target.tap(cell),
        Some(intent) => target.send.run(intent),
        None => {}
    }
}

/// A screen reader or a voice command clicks with no pointer events. Firefox counts such a click in
/// `detail` like any other, so all that tells it apart is that no release came before it.
fn use_bare_clicks(target: Target, mouse: StoredValue<Mouse>) {
    let (grid, released_at) = (target.viewport.grid, StoredValue::new(None));
    use_listener(window(), ev::pointerup, move |event| {
        // A browser aims the click of a tap afresh, so one from beside the board may land on it.
        let is_off_controls = closest(&event, "a, button").is_none();
        released_at.set_value((event.button() <= 0 && is_off_controls).then(|| event.time_stamp()));
    });
    use_listener(grid, ev::click, move |event| {
        // No link is above the board, and the router's search for one would delay each move.
        event.stop_propagation();
        let released_at = released_at.write_value().take();
        let is_echo = released_at.is_some_and(|at| event.time_stamp() - at <= ECHO_MS);
        if !is_echo
            && !mouse.get_value().is_active()
            && let Some(cell) = target.cell_at(&event)
        {
            target.tap(cell);
        }
    });
}
