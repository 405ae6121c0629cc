//! The worker's side of the message channel.

use std::hint::black_box;

use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::jobs::answer;
use super::messages::Reply;
use crate::engine::minesweeper::{Deal, Field, deal_no_guess};

/// Answers the app's requests, for as long as the Web Worker that calls this lives.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let listener = Closure::<dyn Fn(MessageEvent)>::new({
        let scope = scope.clone();
        move |event: MessageEvent| {
            let bytes = event.data().dyn_ref().map(Uint8Array::to_vec).unwrap_or_default();
            answer(&bytes, &mut |reply| post(&scope, &reply));
        }
    });
    scope.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    warm_up();
    post(&scope, &Reply::Ready);
}

/// A browser compiles each function at its first call, which takes far longer than a deal. One
/// board dealt now spares the player's first click that wait.
fn warm_up() {
    if let Ok(field) = Field::new(30, 16, 99, Deal::NoGuess) {
        black_box(deal_no_guess(field, field.size().centre(), 0, &mut |_| {}).ok());
    }
}

fn post(scope: &DedicatedWorkerGlobalScope, reply: &Reply) {
    // Room for most replies: growing from nothing is a good part of a small job's time.
    let bytes =
        postcard::to_extend(reply, Vec::with_capacity(8192)).expect("every reply has an encoding");
    scope.post_message(&Uint8Array::from(&bytes[..])).expect("bytes can always be posted");
}
