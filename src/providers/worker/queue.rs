//! A queue of jobs for one Web Worker, of which one runs at a time.
//!
//! `gloo-worker` is not used, since it can't terminate a worker: that is how a long job is
//! cancelled, and a hung one replaced.

use futures_channel::oneshot;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ninesquare_worker::message::Message;
use ninesquare_worker::{Job, Lane, Purpose, Reply};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Blob, MessageEvent};

use crate::failure::Failure;

/// How long the worker may take to load before its jobs fail. The next job tries again.
const START_MS: u32 = 60_000;

/// A job of any type, as it is sent.
#[derive(Clone, PartialEq)]
pub struct Request {
    bytes: Vec<u8>,
    purpose: Purpose,
    pub(super) lane: Lane,
    is_long: bool,
    silence_ms: u32,
}

impl Request {
    pub fn of<J: Job>(job: &J) -> Request {
        let (purpose, lane, is_long, silence_ms) = (J::PURPOSE, J::LANE, J::IS_LONG, J::SILENCE_MS);
        Request { bytes: job.to_bytes(), purpose, lane, is_long, silence_ms }
    }
}

struct Entry {
    number: u32,
    request: Request,
    files: Vec<Blob>,
    is_second_try: bool,
    percent: Option<RwSignal<u8>>,
    answer: oneshot::Sender<Result<Message, Failure>>,
}

/// Cancels its job when it is dropped.
struct Ticket(Worker, u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.cancel(self.1);
    }
}

/// A Web Worker, which ends when this is dropped.
struct Thread {
    worker: web_sys::Worker,
    _listeners: [Closure<dyn Fn(MessageEvent)>; 2],
    is_ready: bool,
    /// Whether the first job is with it.
    is_busy: bool,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

#[derive(Default)]
struct Queue {
    thread: Option<Thread>,
    jobs: Vec<Entry>,
    /// Runs out unless the worker says something.
    watchdog: Option<Timeout>,
    job_count: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Worker(StoredValue<Queue, LocalStorage>);

impl Worker {
    /// A worker that loads when it is first needed.
    pub fn new() -> Worker {
        Worker(StoredValue::new_local(Queue::default()))
    }

    pub fn enqueue(
        self,
        request: Request,
        files: Vec<Blob>,
        percent: Option<RwSignal<u8>>,
    ) -> impl Future<Output = Result<Message, Failure>> + use<> {
        let ((answer, answered), purpose) = (oneshot::channel(), request.purpose);
        let mut queue = self.0.write_value();
        queue.job_count += 1;
        let number = queue.job_count;
        queue.jobs.push(Entry { number, request, files, is_second_try: false, percent, answer });
        drop(queue);
        self.warm_up();
        let ticket = Ticket(self, number);
        async move {
            let _ticket = ticket;
            answered.await.unwrap_or(Err(Failure::NotLoaded(purpose)))
        }
    }

    /// A short job that is running has its answer ignored, and a long one its worker replaced.
    fn cancel(self, number: u32) {
        let mut queue = self.0.write_value();
        let Some(place) = queue.jobs.iter().position(|job| job.number == number) else { return };
        let is_running = place == 0 && queue.thread.as_ref().is_some_and(|it| it.is_busy);
        if is_running && !queue.jobs[0].request.is_long {
            queue.jobs[0].percent = None;
            return;
        }
        let job = queue.jobs.remove(place);
        if is_running {
            queue.thread = None;
        }
        drop(queue);
        self.go_on_after(job.request.lane);
    }

    /// Only the foreground's worker is worth starting with no job, and a transfer's is not even kept.
    fn go_on_after(self, lane: Lane) {
        let mut queue = self.0.write_value();
        if lane == Lane::Foreground || !queue.jobs.is_empty() {
            drop(queue);
            self.warm_up();
        } else if lane == Lane::Transfer || queue.thread.is_none() {
            (queue.thread, queue.watchdog) = (None, None);
        }
    }

    /// Ends the worker, and keeps its jobs.
    pub fn suspend(self) {
        self.0.update_value(|queue| (queue.thread, queue.watchdog) = (None, None));
    }

    pub fn resume(self) {
        self.go_on_after(Lane::Background);
    }

    /// Loads the worker if it is not there, and gives it the next job if it is idle.
    pub fn warm_up(self) {
        let queue = &mut *self.0.write_value();
        let Some(thread) = &mut queue.thread else {
            queue.thread = self.spawn();
            let patience = if queue.thread.is_some() { START_MS } else { 0 };
            queue.watchdog = Some(Timeout::new(patience, move || self.fail()));
            return;
        };
        if let Some(job) = queue.jobs.first().filter(|_| thread.is_ready && !thread.is_busy) {
            thread.is_busy = true;
            let message = Message { bytes: job.request.bytes.clone(), files: job.files.clone() };
            let _ = thread.worker.post_message(&(&message).into());
            queue.watchdog = Some(self.watch(job));
        }
    }

    fn spawn(self) -> Option<Thread> {
        let script = document().query_selector("meta[name=ninesquare-worker]").ok()??;
        let worker = web_sys::Worker::new(&script.get_attribute("content")?).ok()?;
        let on_message = Closure::new(move |event: MessageEvent| self.receive(event.data().into()));
        let on_error = Closure::new(move |event: MessageEvent| {
            // Or it would also be an uncaught error of the page, as when leaving cuts a load short.
            event.prevent_default();
            self.fail();
        });
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Some(Thread { worker, _listeners: [on_message, on_error], is_ready: false, is_busy: false })
    }

    /// A second try gets twice as long, in case the device is only slow.
    fn watch(self, job: &Entry) -> Timeout {
        Timeout::new(job.request.silence_ms << u32::from(job.is_second_try), move || {
            self.replace_hung()
        })
    }

    fn receive(self, message: Message) {
        let mut guard = self.0.write_value();
        let queue = &mut *guard;
        let Some(thread) = &mut queue.thread else { return };
        queue.watchdog = None;
        match (Reply::<()>::from_bytes(&message.bytes), queue.jobs.first()) {
            (Reply::Progress(done), Some(job)) => {
                if let Some(percent) = job.percent {
                    percent.try_set(done);
                }
                queue.watchdog = Some(self.watch(job));
            }
            (reply, Some(_)) if thread.is_busy => {
                thread.is_busy = false;
                let Entry { request, answer, .. } = queue.jobs.remove(0);
                let _ = answer.send(
                    reply.output().and(Some(message)).ok_or(Failure::NotLoaded(request.purpose)),
                );
                drop(guard);
                self.go_on_after(request.lane);
            }
            _ => {
                thread.is_ready = true;
                drop(guard);
                self.warm_up();
            }
        }
    }

    fn replace_hung(self) {
        let mut queue = self.0.write_value();
        queue.thread = None;
        let Some(job) = queue.jobs.first_mut() else { return };
        let Request { purpose, lane, .. } = job.request;
        if std::mem::replace(&mut job.is_second_try, true) || job.answer.is_canceled() {
            let _ = queue.jobs.remove(0).answer.send(Err(Failure::Silent(purpose)));
        }
        drop(queue);
        self.go_on_after(lane);
    }

    /// A job that is dropped unanswered fails.
    fn fail(self) {
        self.0.update_value(|queue| {
            *queue = Queue { job_count: queue.job_count, ..Queue::default() }
        });
    }
}
