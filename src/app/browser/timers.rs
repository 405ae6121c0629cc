//! Running code later. It runs untracked, and may outlive the scene that asked for it.

use std::future::poll_fn;
use std::task::Poll;

use gloo_timers::callback::Timeout;
use leptos::prelude::{untrack, window};
use wasm_bindgen::{JsCast, closure::Closure};

/// Effects take turns in the task queue, and each may wake others. No chain of them is this long.
const EFFECT_TURNS: u8 = 16;

pub fn timeout(ms: u32, then: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(ms, move || untrack(then))
}

/// A timer that can't be cancelled. Forgetting a [`Timeout`] would leak its closure.
pub fn later(ms: u32, then: Box<dyn FnOnce()>) {
    let then = Closure::once_into_js(move || untrack(then));
    let _ = window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(then.unchecked_ref(), ms as i32);
}

pub fn next_frame(then: Box<dyn FnOnce()>) {
    let then = Closure::once_into_js(move || untrack(then));
    let _ = window().request_animation_frame(then.unchecked_ref());
}

/// Runs `then` once the page has caught up with the signals, and before the next input. The focus
/// must move here: keys can arrive before the next frame or timer, and would go astray.
pub fn after_effects(then: Box<dyn FnOnce()>) {
    let mut turns = 0..EFFECT_TURNS;
    let wait = poll_fn(move |task| match turns.next() {
        Some(_) => {
            task.waker().wake_by_ref();
            Poll::Pending
        }
        None => Poll::Ready(()),
    });
    super::spawn(async move {
        wait.await;
        untrack(then);
    });
}
