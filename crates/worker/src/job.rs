//! What the app and the worker say to each other.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_sys::Blob;

/// Work for the worker. It does one job at a time; to stop one, terminate the worker.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// What tells it from every other kind of job.
    const NAME: &'static str;
    /// Whether it may run long enough that a new worker is quicker than waiting for its end.
    const IS_LONG: bool = false;
    /// How long it may go without a reply before the worker is taken to have hung.
    const SILENCE_MS: u32 = 8_000;

    /// Its answer.
    type Output: Serialize + DeserializeOwned;

    /// Does the work.
    fn run(self, context: &mut Context) -> impl Future<Output = Self::Output>;

    /// The job as it is sent.
    fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(&(Self::NAME, self)).expect("every job has an encoding")
    }
}

/// A job gets any number of `Progress`, and then exactly one other reply.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply<T> {
    /// The worker now listens. It says so once, unasked; an earlier job would be lost.
    Ready,
    /// The percentage that is done.
    Progress(u8),
    /// The answer.
    Done(T),
    /// The job made no sense, as may happen when it comes from another release.
    Unreadable,
}

impl<T: Serialize + DeserializeOwned> Reply<T> {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        // Room for most replies: growing from nothing is a good part of a small job's time.
        postcard::to_extend(self, Vec::with_capacity(8192)).expect("every reply has an encoding")
    }

    /// Reads a reply. As a `Reply<()>`, any reply gives its kind and leaves its answer unread.
    pub fn from_bytes(bytes: &[u8]) -> Reply<T> {
        postcard::from_bytes(bytes).unwrap_or(Reply::Unreadable)
    }
}

/// What a running job has besides its own fields.
pub struct Context<'a> {
    /// The files that came with the job. Whatever is here at its end goes back with the answer.
    pub files: Vec<Blob>,
    percent: u8,
    send: &'a mut dyn FnMut(Vec<u8>),
}

impl<'a> Context<'a> {
    pub(crate) fn new(files: Vec<Blob>, send: &'a mut dyn FnMut(Vec<u8>)) -> Context<'a> {
        Context { files, percent: 0, send }
    }

    /// Tells the app the percentage that is done, if that has changed.
    pub fn report(&mut self, percent: u8) {
        if std::mem::replace(&mut self.percent, percent) != percent {
            (self.send)(Reply::<()>::Progress(percent).to_bytes());
        }
    }
}
