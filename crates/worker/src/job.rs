//! What the app and the worker say to each other.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_sys::Blob;

/// What a job is for. If it fails, the player is told that this could not be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Finding a board.
    Deal,
    /// A hint, in any game.
    Hint,
    /// The chance of a mine in each cell.
    Odds,
    /// The verdict on a loss.
    Verdict,
    /// The review of a game.
    Review,
    /// All that is said of a position.
    Analysis,
    /// A puzzle, or why an answer to it is wrong.
    Puzzle,
    /// A computer's move.
    ComputerMove,
    /// Reading what was pasted, dropped or picked.
    Opening,
    /// Adding to what is stored.
    Import,
    /// Writing a file.
    Export,
    /// Taking games out of the history.
    Deletion,
    /// The charts of Records.
    Charts,
    /// Looking through the player's games for the trainer.
    Study,
}

/// Which worker does a job. Each does one at a time, so what the player has asked for never waits
/// behind other work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The player is waiting for it.
    Foreground,
    /// It goes through stored games, and takes as long as they need.
    Background,
    /// An import, an export or a picture. Its worker ends with it, which frees the memory.
    Transfer,
}

/// A job that the worker knows. The list in `dispatch.rs` implements it.
#[diagnostic::on_unimplemented(message = "add `{Self}` to the list of jobs in dispatch.rs")]
pub trait Registered {
    /// What tells it from every other kind of job.
    const NAME: &'static str;
}

/// Work for the worker. It does one job at a time; to stop one, terminate the worker.
pub trait Job: Registered + Serialize + DeserializeOwned + 'static {
    /// What it is for.
    const PURPOSE: Purpose;
    /// Which worker does it.
    const LANE: Lane = Lane::Foreground;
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

    /// The answer, if this is one.
    pub fn output(self) -> Option<T> {
        if let Reply::Done(output) = self { Some(output) } else { None }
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
