//! Slow work as an action: something that the player has asked to be done.

use std::rc::Rc;

use futures_util::future::{AbortHandle, Abortable, FutureExt, LocalBoxFuture};
use leptos::prelude::*;

use super::answer::Work;
use crate::failure::Failure;

type Steps = Rc<dyn Fn() -> LocalBoxFuture<'static, Result<(), Failure>>>;

/// Room for one piece of work. A new one cancels the last, and so does the end of the component, so
/// its steps never run late and may use any of the component's signals.
#[derive(Clone, Copy)]
pub struct Task {
    pub work: Work,
    action: Action<Steps, Result<(), Failure>>,
    running: StoredValue<Option<AbortHandle>>,
    last: StoredValue<Option<Steps>, LocalStorage>,
}

pub fn use_task() -> Task {
    let (running, last) = (StoredValue::new(None), StoredValue::new_local(None));
    let percent = RwSignal::new(0);
    let action = Action::new_local(move |steps: &Steps| {
        let (handle, registration) = AbortHandle::new_pair();
        running.set_value(Some(handle));
        percent.set(0);
        Abortable::new(steps(), registration).map(|outcome| outcome.unwrap_or(Ok(())))
    });
    let (is_pending, outcome) = (action.pending(), action.value());
    let failure = Signal::derive(move || outcome.get().filter(|_| !is_pending.get())?.err());
    let retry = Callback::new(move |()| {
        if let Some(steps) = last.get_value().filter(|_| failure.get_untracked().is_some()) {
            untrack(|| action.dispatch_local(steps));
        }
    });
    let task = Task {
        work: Work { is_pending: is_pending.into(), failure, percent, retry },
        action,
        running,
        last,
    };
    on_cleanup(move || task.stop());
    task
}

impl Task {
    /// Starts `steps`. If they fail, a retry starts them again.
    pub fn run(self, steps: impl AsyncFn() -> Result<(), Failure> + 'static) {
        let steps = Rc::new(steps);
        self.dispatch(Rc::new(move || {
            let steps = steps.clone();
            async move { steps().await }.boxed_local()
        }));
    }

    fn dispatch(self, steps: Steps) {
        self.cancel();
        self.last.set_value(Some(steps.clone()));
        untrack(|| self.action.dispatch_local(steps));
    }

    /// Stops the work, and forgets its failure.
    pub fn cancel(self) {
        self.stop();
        self.last.set_value(None);
        self.action.value().maybe_update(|outcome| outcome.take().is_some());
    }

    fn stop(self) {
        if let Some(handle) = self.running.try_update_value(Option::take).flatten() {
            handle.abort();
        }
    }
}
