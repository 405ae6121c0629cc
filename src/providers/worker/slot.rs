//! The shared worker, and jobs that end with the component that asked for them.

use leptos::prelude::*;
use ninesquare_worker::Job;

use super::queue::{Ticket, Worker, WorkerError};

pub fn use_worker() -> Worker {
    expect_context()
}

pub fn provide() {
    provide_context(Worker::new());
}

/// Room for one job. A new one cancels the last, so an answer is never about an older question.
#[derive(Clone, Copy)]
pub struct JobSlot {
    worker: Worker,
    ticket: StoredValue<Option<Ticket>>,
    /// The job's percentage.
    pub progress: RwSignal<u8>,
}

pub fn use_job_slot() -> JobSlot {
    let slot = JobSlot {
        worker: use_worker(),
        ticket: StoredValue::new(None),
        progress: RwSignal::new(0),
    };
    on_cleanup(move || slot.cancel());
    slot
}

impl JobSlot {
    pub fn start<J: Job>(
        self,
        job: J,
        on_done: impl FnOnce(Result<J::Output, WorkerError>) + 'static,
    ) {
        self.cancel();
        self.progress.set(0);
        let on_done: Box<dyn FnOnce(Result<J::Output, WorkerError>)> = Box::new(on_done);
        let ticket = self.worker.run(job, Vec::new(), Some(self.progress), move |answer| {
            on_done(answer.map(|(output, _)| output));
        });
        self.ticket.set_value(Some(ticket));
    }

    pub fn cancel(self) {
        if let Some(ticket) = self.ticket.try_update_value(Option::take).flatten() {
            self.worker.cancel(ticket);
        }
    }
}
