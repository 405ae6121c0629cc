//! What a game with a clock needs of its window.

use leptos::ev;
use leptos::prelude::*;
use leptos_use::use_interval_fn;
use ninesquare_player::attempt::{Attempt, Event};

use super::listener::use_listener;

/// How often the clock of a game under way is stored.
const TICK_MS: u64 = 1_000;

/// Pauses the game when the player looks away or leaves, and has its clock stored while it runs.
pub fn use_clock(attempt: RwSignal<Attempt>, send: Callback<Event>) {
    use_listener(document(), ev::visibilitychange, move |_| {
        if document().hidden() {
            send.run(Event::Pause);
        }
    });
    use_listener(window(), ev::pagehide, move |_| send.run(Event::Pause));
    let tick = move || {
        if attempt.try_with_untracked(|it| it.clock().is_running()) == Some(true) {
            send.run(Event::Tick);
        }
    };
    use_interval_fn(tick, TICK_MS);
}
