//! The worker's side of the message channel.

use std::hint::black_box;

use ninesquare_engine::minesweeper::{Deal, Field, deal_no_guess};
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::dispatch::answer;
use crate::job::{Context, Reply};
use crate::message::Message;

/// Answers the app's jobs, for as long as the Web Worker that calls this lives.
pub fn serve() {
    console_error_panic_hook::set_once();
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        spawn_local(async move {
            let Message { bytes, files } = event.data().into();
            let mut send = |bytes| post(Message { bytes, files: Vec::new() });
            let mut context = Context::new(files, &mut send);
            let bytes = answer(&bytes, &mut context).await;
            post(Message { bytes, files: context.files });
        });
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    warm_up();
    post(Message { bytes: Reply::<()>::Ready.to_bytes(), files: Vec::new() });
}

/// A browser compiles each function at its first call, which takes far longer than a deal. One
/// board dealt now spares the player's first click that wait.
fn warm_up() {
    if let Ok(field) = Field::new(30, 16, 99, Deal::NoGuess) {
        black_box(deal_no_guess(field, field.size().centre(), 0, &mut |_| {}).ok());
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: Message) {
    scope().post_message(&(&message).into()).expect("bytes and files can always be posted");
}
