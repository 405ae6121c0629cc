//! A worker for each lane, and jobs as typed futures.

use leptos::ev;
use leptos::prelude::*;
use ninesquare_worker::message::Message;
use ninesquare_worker::{Job, Lane, Reply};
use web_sys::Blob;

use super::queue::{Request, Worker};
use crate::failure::Failure;
use crate::hooks::listener::use_listener;

#[derive(Clone, Copy)]
pub struct Workers {
    foreground: Worker,
    background: Worker,
    transfer: Worker,
}

pub fn use_workers() -> Workers {
    expect_context()
}

pub fn provide() {
    let [foreground, background, transfer] = [(); 3].map(|()| Worker::new());
    provide_context(Workers { foreground, background, transfer });
    // WebKit freezes a worker with its page, and its open transaction would block the next page.
    use_listener(window(), ev::pagehide, move |_| background.suspend());
    use_listener(window(), ev::pageshow, move |_| background.resume());
}

impl Workers {
    /// Loads the worker that the player will wait for, ahead of its first job.
    pub fn warm_up(self) {
        self.foreground.warm_up();
    }

    /// Starts a job at once, whether or not its future is polled.
    pub fn run<J: Job>(self, job: &J) -> impl Future<Output = Result<J::Output, Failure>> + use<J> {
        let answer = self.run_with(job, Vec::new(), None);
        async { Ok(answer.await?.0) }
    }

    /// The same for a job that takes or gives files, or whose percentage is wanted.
    pub fn run_with<J: Job>(
        self,
        job: &J,
        files: Vec<Blob>,
        percent: Option<RwSignal<u8>>,
    ) -> impl Future<Output = Result<(J::Output, Vec<Blob>), Failure>> + use<J> {
        self.start::<J>(Request::of(job), files, percent)
    }

    /// The same for the request of a `J`.
    pub fn start<J: Job>(
        self,
        request: Request,
        files: Vec<Blob>,
        percent: Option<RwSignal<u8>>,
    ) -> impl Future<Output = Result<(J::Output, Vec<Blob>), Failure>> + use<J> {
        let worker = match request.lane {
            Lane::Foreground => self.foreground,
            Lane::Background => self.background,
            Lane::Transfer => self.transfer,
        };
        let answer = worker.enqueue(request, files, percent);
        async {
            let Message { bytes, files } = answer.await?;
            Ok((Reply::from_bytes(&bytes).output().ok_or(Failure::NotLoaded(J::PURPOSE))?, files))
        }
    }
}
