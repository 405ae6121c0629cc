//! Closures behind one pointer type. Every type that reaches a view costs its own copy of Leptos's
//! rendering code, so views take these instead of bare closures.

use std::fmt::Display;
use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

use super::state::app;
use super::text::Text;

/// A value that follows the signals that it reads.
pub struct Live<T>(Arc<dyn Fn() -> T + Send + Sync>);

pub type Words = Live<String>;
pub type Handler = Live<()>;

impl<T> Live<T> {
    pub fn get(&self) -> T {
        (self.0)()
    }

    /// The value, for the effect or memo that is running. Leptos keeps one that has ended on the
    /// lists of the signals that it read, and the language's list lasts as long as the page. So this
    /// takes it off them when it is cleaned up.
    pub fn follow(&self) -> T {
        if let Some(observer) = Observer::get() {
            on_cleanup(move || observer.clear_sources(&observer));
        }
        self.get()
    }
}

impl Handler {
    pub fn run(&self) {
        untrack(|| self.get());
    }
}

impl<T> Clone for Live<T> {
    fn clone(&self) -> Self {
        Live(Arc::clone(&self.0))
    }
}

impl<T, F: Fn() -> T + Send + Sync + 'static> From<F> for Live<T> {
    fn from(read: F) -> Self {
        Live(Arc::new(read))
    }
}

impl From<Text> for Words {
    fn from(text: Text) -> Words {
        words(move || text.now())
    }
}

impl From<String> for Words {
    fn from(fixed: String) -> Words {
        words(move || fixed.clone())
    }
}

pub fn words(read: impl Fn() -> String + Send + Sync + 'static) -> Words {
    read.into()
}

/// A handler that takes a value.
pub struct Taker<T>(Arc<dyn Fn(T) + Send + Sync>);

impl<T> Taker<T> {
    pub fn run(&self, value: T) {
        untrack(|| (self.0)(value));
    }
}

impl<T> Clone for Taker<T> {
    fn clone(&self) -> Self {
        Taker(Arc::clone(&self.0))
    }
}

impl<T, F: Fn(T) + Send + Sync + 'static> From<F> for Taker<T> {
    fn from(take: F) -> Self {
        Taker(Arc::new(take))
    }
}

impl Text {
    /// The message in the current language.
    pub fn now(self) -> String {
        self.get(app().lang.get()).to_owned()
    }

    /// The message in the current language, with its placeholders filled.
    pub fn with(self, values: &[&dyn Display]) -> String {
        self.fill(app().lang.get(), values)
    }
}

/// A view that is built afresh whenever a signal that `build` reads changes.
pub fn dynamic(build: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    afresh(build.into())
}

fn afresh(build: Live<AnyView>) -> AnyView {
    // Leptos would patch a view of the same type in place, and with erased types most views are.
    // Changing sides each time gives new elements, so no state leaks from the old ones.
    let mut left = false;
    let either = move || {
        left = !left;
        let view = build.follow();
        if left { Either::Left(view) } else { Either::Right(view) }
    };
    either.into_any()
}

/// Shows `build` while `condition` holds.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    shown_if(condition.into(), build.into())
}

fn shown_if(condition: Live<bool>, build: Live<AnyView>) -> AnyView {
    let holds = Memo::new(move |_| condition.follow());
    dynamic(move || if holds.get() { build.get() } else { nothing() })
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Runs `work` after the page is built, and again whenever a signal that it reads changes.
pub fn effect(work: impl Fn() + Send + Sync + 'static) {
    watch(work.into());
}

fn watch(work: Handler) {
    Effect::new(move || work.follow());
}
