//! The app's side of the Web Worker.

mod queue;
mod slot;

pub use queue::{Ticket, Worker, WorkerError};
pub(super) use slot::provide;
pub use slot::{JobSlot, use_job_slot, use_worker};
