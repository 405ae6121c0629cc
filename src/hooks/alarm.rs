//! A timer that can be set again, and that ends with its component.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// Unlike `leptos_use::use_timeout_fn`, it is `Copy`, so that it can be a field of a context, and
/// it takes a new delay and a new callback each time.
#[derive(Clone, Copy)]
pub struct Alarm(StoredValue<Option<Timeout>, LocalStorage>);

pub fn use_alarm() -> Alarm {
    Alarm(StoredValue::new_local(None))
}

impl Alarm {
    /// Runs `then` after `ms`, in place of whatever was to run.
    pub fn set(self, ms: u32, then: impl FnOnce() + 'static) {
        self.set_boxed(ms, Box::new(then));
    }

    fn set_boxed(self, ms: u32, then: Box<dyn FnOnce()>) {
        self.0.try_set_value(Some(Timeout::new(ms, move || untrack(then))));
    }

    pub fn clear(self) {
        self.0.try_set_value(None);
    }
}
