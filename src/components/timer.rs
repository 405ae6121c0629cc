//! The game's clock.

use leptos::prelude::*;
use ninesquare_player::game::clock::Clock;

use crate::browser::time::monotonic_ms;
use crate::hooks::alarm::use_alarm;
use crate::text::{text, use_i18n};

/// Whole seconds played. It wakes itself as each second turns.
#[component]
pub fn Timer(#[prop(into)] clock: Signal<Clock>) -> impl IntoView {
    let (i18n, tick, alarm) = (use_i18n(), Trigger::new(), use_alarm());
    // Most moves leave the clock running as it was, and need no new alarm.
    let clock = Memo::new(move |_| clock.get());
    let elapsed_ms = move || {
        tick.track();
        clock.get().read(monotonic_ms())
    };
    Effect::new(move || match clock.get().is_running() {
        true => alarm.set(1_000 - elapsed_ms() % 1_000, move || tick.notify()),
        false => alarm.clear(),
    });
    let seconds = Memo::new(move |_| elapsed_ms() / 1_000);
    view! {
        <div class="digits" role="timer" aria-label=text!(i18n, board.seconds) data-seconds=move || seconds.get().to_string()>
            {move || format!("{:03}", seconds.get())}
        </div>
    }
    .into_any()
}
