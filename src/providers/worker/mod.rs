//! The app's side of the Web Workers. A job is a future, and dropping it cancels the job.

mod lanes;
mod queue;

pub(super) use lanes::provide;
pub use lanes::{Workers, use_workers};
pub use queue::Request;
