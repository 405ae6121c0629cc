//! The worker's side of the message channel.

use futures_util::FutureExt;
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
        let mut work = Box::pin(do_job(event.data().into()));
        // Most jobs wait for nothing, and a task of their own would cost more than the shortest.
        if work.as_mut().now_or_never().is_none() {
            spawn_local(work);
        }
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(Message { bytes: Reply::<()>::Ready.to_bytes(), files: Vec::new() });
}

async fn do_job(Message { bytes, files }: Message) {
    let mut send = |bytes| post(Message { bytes, files: Vec::new() });
    let mut context = Context::new(files, &mut send);
    let bytes = answer(&bytes, &mut context).await;
    post(Message { bytes, files: context.files });
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: Message) {
    scope().post_message(&(&message).into()).expect("bytes and files can always be posted");
}
