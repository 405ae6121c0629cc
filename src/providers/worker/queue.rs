//! A queue of jobs for one Web Worker, of which one runs at a time.
//!
//! `gloo-worker` is not used, since it can't terminate a worker: that is how a long job is
//! cancelled, and a hung one replaced.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ninesquare_worker::message::Message;
use ninesquare_worker::{Job, Reply};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Blob, MessageEvent};

use crate::text::errors::Describe;
use crate::text::{Locale, td_string};

/// How long the worker may take to load before its jobs fail. The next job tries again.
const START_MS: u32 = 20_000;

/// Why a job has no answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkerError {
    /// The worker could not be loaded, or has crashed.
    Unreachable,
    /// It did not answer, and nor did the one that replaced it.
    Silent,
}

impl Describe for WorkerError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            WorkerError::Unreachable => td_string!(locale, errors.no_worker).into(),
            WorkerError::Silent => td_string!(locale, errors.silent_worker).into(),
        }
    }
}

/// Names a job that may still be cancelled.
#[derive(Clone, Copy, PartialEq)]
pub struct Ticket(u32);

type Listener = Box<dyn FnOnce(Result<Message, WorkerError>)>;

struct Entry {
    ticket: Ticket,
    message: Message,
    is_long: bool,
    silence_ms: u32,
    is_second_try: bool,
    progress: Option<RwSignal<u8>>,
    /// `None` once its answer is no longer wanted.
    listener: Option<Listener>,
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
    tickets: u32,
}

#[derive(Clone, Copy)]
pub struct Worker(StoredValue<Queue, LocalStorage>);

impl Worker {
    /// A worker that loads when it is first needed.
    pub fn new() -> Worker {
        Worker(StoredValue::new_local(Queue::default()))
    }

    /// Queues a job. Its answer, with any files, comes in a later task of the browser.
    pub fn run<J: Job>(
        self,
        job: J,
        files: Vec<Blob>,
        progress: Option<RwSignal<u8>>,
        on_done: impl FnOnce(Result<(J::Output, Vec<Blob>), WorkerError>) + 'static,
    ) -> Ticket {
        let read = |Message { bytes, files }: Message| match Reply::from_bytes(&bytes) {
            Reply::Done(output) => Ok((output, files)),
            _ => Err(WorkerError::Unreachable),
        };
        self.enqueue(Entry {
            ticket: Ticket(0),
            message: Message { bytes: job.to_bytes(), files },
            is_long: J::IS_LONG,
            silence_ms: J::SILENCE_MS,
            is_second_try: false,
            progress,
            listener: Some(Box::new(move |message| on_done(message.and_then(read)))),
        })
    }

    fn enqueue(self, entry: Entry) -> Ticket {
        let ticket = {
            let mut queue = self.0.write_value();
            queue.tickets += 1;
            let ticket = Ticket(queue.tickets);
            queue.jobs.push(Entry { ticket, ..entry });
            ticket
        };
        self.warm_up();
        ticket
    }

    /// A short job that is running has its answer ignored, and a long one its worker replaced.
    pub fn cancel(self, ticket: Ticket) {
        let mut queue = self.0.write_value();
        let Some(place) = queue.jobs.iter().position(|job| job.ticket == ticket) else { return };
        let is_running = place == 0 && queue.thread.as_ref().is_some_and(|it| it.is_busy);
        if is_running && !queue.jobs[0].is_long {
            (queue.jobs[0].listener, queue.jobs[0].progress) = (None, None);
            return;
        }
        queue.jobs.remove(place);
        if is_running {
            queue.thread = None;
            drop(queue);
            self.warm_up();
        }
    }

    /// Ends the worker if it has nothing to do, which frees its memory.
    pub fn rest(self) {
        let mut queue = self.0.write_value();
        if queue.jobs.is_empty() {
            *queue = Queue { tickets: queue.tickets, ..Queue::default() };
        }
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
            let _ = thread.worker.post_message(&(&job.message).into());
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
        Timeout::new(job.silence_ms << u32::from(job.is_second_try), move || self.replace_hung())
    }

    fn receive(self, message: Message) {
        let mut guard = self.0.write_value();
        let queue = &mut *guard;
        let Some(thread) = &mut queue.thread else { return };
        queue.watchdog = None;
        let finished = match (Reply::<()>::from_bytes(&message.bytes), queue.jobs.first()) {
            (Reply::Progress(percent), Some(job)) => {
                job.progress.inspect(|progress| progress.set(percent));
                queue.watchdog = Some(self.watch(job));
                None
            }
            (_, Some(_)) if thread.is_busy => {
                thread.is_busy = false;
                queue.jobs.remove(0).listener
            }
            _ => {
                thread.is_ready = true;
                None
            }
        };
        drop(guard);
        self.warm_up();
        if let Some(listener) = finished {
            untrack(|| listener(Ok(message)));
        }
    }

    fn replace_hung(self) {
        let mut queue = self.0.write_value();
        queue.thread = None;
        let is_done_for = queue.jobs.first_mut().is_some_and(|job| {
            std::mem::replace(&mut job.is_second_try, true) || job.listener.is_none()
        });
        let failed = is_done_for.then(|| queue.jobs.remove(0).listener).flatten();
        drop(queue);
        self.warm_up();
        if let Some(listener) = failed {
            untrack(|| listener(Err(WorkerError::Silent)));
        }
    }

    /// Fails the jobs one at a time, since the listener of one may cancel another.
    fn fail(self) {
        let last = self.0.try_update_value(|queue| {
            (queue.thread, queue.watchdog) = (None, None);
            queue.tickets
        });
        let next = |queue: &mut Queue| {
            let is_old = queue.jobs.first().is_some_and(|job| Some(job.ticket.0) <= last);
            is_old.then(|| queue.jobs.remove(0))
        };
        while let Some(job) = self.0.try_update_value(next).flatten() {
            if let Some(listener) = job.listener {
                untrack(|| listener(Err(WorkerError::Unreachable)));
            }
        }
    }
}
