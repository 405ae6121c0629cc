//! The worker's answer to a job, as a resource.

use ninesquare_worker::Job;

use super::answer::{Answer, use_answer};
use crate::providers::worker::{Request, use_workers};

/// Has the worker do each job that `job` comes to give; `None` asks nothing. The job that is under
/// way is cancelled by the next, and when the component goes.
pub fn use_job<J>(job: impl Fn() -> Option<J> + Send + Sync + 'static) -> Answer<J::Output>
where
    J: Job<Output: Send + Sync>,
{
    let workers = use_workers();
    use_answer(
        move || job().as_ref().map(Request::of),
        async move |request, percent| {
            Ok(workers.start::<J>(request, Vec::new(), Some(percent)).await?.0)
        },
    )
}
