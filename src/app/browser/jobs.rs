//! The app's side of the Web Worker: a queue of jobs, of which one runs at a time.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Function, Uint8Array};
use leptos::prelude::untrack;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, Worker};

use super::{find, timers::timeout};
use crate::worker::messages::{Reply, Request};

/// How long the worker may take to load before its jobs fail. The next job tries again.
const START_MS: u32 = 20_000;

/// Takes each reply to a job, or `None` if the worker failed.
type Listener = Rc<dyn Fn(Option<Reply>)>;

struct Job {
    id: u32,
    bytes: Vec<u8>,
    /// Whether it may run long enough that a new worker is quicker than waiting.
    long: bool,
    /// `None` once its answer is no longer wanted.
    listener: Option<Listener>,
}

#[derive(Default)]
struct Queue {
    worker: Option<Worker>,
    /// Runs out unless the worker reports that it is ready.
    starting: Option<Timeout>,
    jobs: Vec<Job>,
    /// Whether the first job is with the worker.
    running: bool,
    last_id: u32,
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
    static HANDLERS: [Function; 2] = [receive, |_| fail()].map(|handler: fn(MessageEvent)| {
        Closure::<dyn Fn(MessageEvent)>::new(handler).into_js_value().unchecked_into()
    });
}

impl Queue {
    fn start(&mut self) {
        if self.worker.is_some() {
            return;
        }
        let script = find("meta[name=ninesquare-worker]").and_then(|m| m.get_attribute("content"));
        self.worker = script.and_then(|script| Worker::new(&script).ok());
        let patience = if self.worker.is_some() { START_MS } else { 0 };
        self.starting = Some(timeout(patience, Box::new(fail)));
        if let Some(worker) = &self.worker {
            HANDLERS.with(|[on_message, on_error]| {
                worker.set_onmessage(Some(on_message));
                worker.set_onerror(Some(on_error));
            });
        }
    }

    fn stop(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.terminate();
        }
        (self.starting, self.running) = (None, false);
    }

    fn advance(&mut self) {
        let idle = !self.running && self.starting.is_none();
        if let (true, Some(worker), Some(job)) = (idle, &self.worker, self.jobs.first()) {
            self.running = worker.post_message(&Uint8Array::from(&job.bytes[..])).is_ok();
        }
    }
}

fn receive(event: MessageEvent) {
    let bytes = event.data().dyn_ref().map(Uint8Array::to_vec).unwrap_or_default();
    let reply = postcard::from_bytes(&bytes).ok().filter(|it| !matches!(it, Reply::Unreadable));
    let listener = QUEUE.with_borrow_mut(|queue| {
        let listener = match reply {
            Some(Reply::Ready) => queue.starting.take().and(None),
            Some(Reply::Progress(_)) => queue.jobs.first()?.listener.clone(),
            _ if std::mem::take(&mut queue.running) => queue.jobs.remove(0).listener,
            _ => None,
        };
        queue.advance();
        listener
    });
    if let Some(listener) = listener {
        untrack(|| listener(reply));
    }
}

fn fail() {
    let jobs = QUEUE.with_borrow_mut(|queue| {
        queue.stop();
        std::mem::take(&mut queue.jobs)
    });
    for listener in jobs.into_iter().filter_map(|job| job.listener) {
        untrack(|| listener(None));
    }
}

/// Loads the worker ahead of its first job.
pub fn warm_up() {
    QUEUE.with_borrow_mut(Queue::start);
}

pub fn ask(request: &Request, listener: impl Fn(Option<Reply>) + 'static) -> Ticket {
    enqueue(request, Rc::new(listener))
}

fn enqueue(request: &Request, listener: Listener) -> Ticket {
    let bytes = postcard::to_allocvec(request).unwrap_or_default();
    let long = matches!(request, Request::Deal { .. } | Request::Review { .. });
    QUEUE.with_borrow_mut(|queue| {
        queue.last_id += 1;
        queue.jobs.push(Job { id: queue.last_id, bytes, long, listener: Some(listener) });
        queue.start();
        queue.advance();
        Ticket(queue.last_id)
    })
}

/// Dropping it cancels its job.
#[must_use]
pub struct Ticket(u32);

impl Ticket {
    /// Lets the job run to its end, whatever becomes of the scene.
    pub fn detach(self) {
        std::mem::forget(self);
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        QUEUE.with_borrow_mut(|queue| {
            let Some(place) = queue.jobs.iter().position(|job| job.id == self.0) else { return };
            let running = place == 0 && queue.running;
            if running && !queue.jobs[0].long {
                queue.jobs[0].listener = None;
                return;
            }
            queue.jobs.remove(place);
            if running {
                queue.stop();
                queue.start();
            }
        });
    }
}
