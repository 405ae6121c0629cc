//! Signals that last as long as the app.
//!
//! Leptos leaves an effect that has ended on the list of each signal that it read, so each page that
//! read a provider's signal would leave some kilobytes behind. These take the reader off the list.

use std::ops::DerefMut;
use std::panic::Location;

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, Source, ToAnySource};

/// Subscribes the effect or memo that is running, until it runs again or ends.
pub fn track_while_running(source: AnySource) {
    if let Some(reader) = Observer::get() {
        source.add_subscriber(reader.clone());
        leptos::reactive::graph::Subscriber::add_source(&reader, source.clone());
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

/// A memo for a provider.
pub fn shared_memo<T: Clone + PartialEq + Send + Sync + 'static>(
    value: impl Fn() -> T + Send + Sync + 'static,
) -> Signal<T> {
    let memo = ArcMemo::new(move |_| value());
    Signal::derive(move || {
        // A memo that has never run tells its readers that it has changed, so it runs first.
        let value = memo.get_untracked();
        track_while_running(memo.to_any_source());
        value
    })
}

/// An [`RwSignal`] for a provider, with the same methods.
pub struct Shared<T>(RwSignal<T, LocalStorage>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Shared<T> {
        *self
    }
}

impl<T> Copy for Shared<T> {}

impl<T: 'static> Shared<T> {
    pub fn new(value: T) -> Shared<T> {
        Shared(RwSignal::new_local(value))
    }
}

impl<T: Default + 'static> Default for Shared<T> {
    fn default() -> Shared<T> {
        Shared::new(T::default())
    }
}

impl<T> DefinedAt for Shared<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.0.defined_at()
    }
}

impl<T: 'static> IsDisposed for Shared<T> {
    fn is_disposed(&self) -> bool {
        self.0.is_disposed()
    }
}

impl<T: 'static> Track for Shared<T> {
    fn track(&self) {
        track_while_running(self.0.to_any_source());
    }
}

impl<T: 'static> ReadUntracked for Shared<T> {
    type Value = <RwSignal<T, LocalStorage> as ReadUntracked>::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.0.try_read_untracked()
    }
}

impl<T: 'static> Notify for Shared<T> {
    fn notify(&self) {
        self.0.notify();
    }
}

impl<T: 'static> Write for Shared<T> {
    type Value = T;

    fn try_write(&self) -> Option<impl UntrackableGuard<Target = T>> {
        self.0.try_write()
    }

    fn try_write_untracked(&self) -> Option<impl DerefMut<Target = T>> {
        self.0.try_write_untracked()
    }
}
