//! Reading a signal that outlives its reader.

use leptos::prelude::{ArcMemo, Memo, on_cleanup};
use leptos::reactive::graph::{Observer, Source, ToAnySource};

/// Goes round a read of a signal that lasts as long as the app: `lasting(signal).get()`.
///
/// Leptos keeps an effect that has ended on the list of each signal that it read, so every page
/// would leave some ten kilobytes behind. This takes the reader off the list when it is cleaned up.
pub fn lasting<S: ToAnySource>(signal: S) -> S {
    if let Some(reader) = Observer::get() {
        let source = signal.to_any_source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
    signal
}

/// The same for a memo.
pub fn lasting_memo<T: Send + Sync + 'static>(memo: Memo<T>) -> ArcMemo<T> {
    lasting(memo.into())
}
