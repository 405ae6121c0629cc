//! Slow work as a resource: the answer to a question that signals ask.

use std::any::Any;
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::Arc;

use futures_util::future::{
    AbortHandle, Abortable, Aborted, FutureExt, LocalBoxFuture, OptionFuture,
};
use leptos::prelude::*;

use crate::failure::Failure;

/// An answer of any type, so that one copy of the resource's code serves them all.
type Erased = Arc<dyn Any + Send + Sync>;
type Start = Box<dyn Fn(RwSignal<u8>) -> Option<LocalBoxFuture<'static, Result<Erased, Failure>>>>;

/// How some slow work stands, whatever its answer. `<WorkReport>` shows it.
#[derive(Clone, Copy)]
pub struct Work {
    pub is_pending: Signal<bool>,
    pub failure: Signal<Option<Failure>>,
    /// How much is done, for a job that tells.
    pub percent: RwSignal<u8>,
    pub retry: Callback<()>,
}

/// The answer to the question that is asked now.
pub struct Answer<T> {
    pub work: Work,
    /// The last answer, and whether its question is still the one that is asked.
    answer: Signal<Option<(Erased, bool)>>,
    value: PhantomData<fn() -> T>,
}

impl<T> Clone for Answer<T> {
    fn clone(&self) -> Answer<T> {
        *self
    }
}

impl<T> Copy for Answer<T> {}

impl<T: Send + Sync + 'static> Answer<T> {
    /// `None` until it has come: it is never about an earlier question.
    pub fn get(self) -> Option<Arc<T>> {
        self.answer.get().filter(|(_, is_current)| *is_current)?.0.downcast().ok()
    }

    /// The same, or else an earlier question's, for a view that should not flicker.
    pub fn last(self) -> Option<Arc<T>> {
        self.answer.get()?.0.downcast().ok()
    }
}

/// Has `ask` answer each question in turn; `None` asks nothing. `ask` also gets the signal for its
/// percentage.
///
/// A `LocalResource` lets its future finish before it starts the next, and after its component has
/// gone. Here that future is dropped as soon as its answer is no longer wanted.
pub fn use_answer<Q, T>(
    question: impl Fn() -> Option<Q> + Send + Sync + 'static,
    ask: impl AsyncFn(Q, RwSignal<u8>) -> Result<T, Failure> + 'static,
) -> Answer<T>
where
    Q: Clone + PartialEq + Send + Sync + 'static,
    T: Send + Sync + 'static,
{
    let (question, ask) = (Memo::new(move |_| question()), Rc::new(ask));
    let start = move |percent| {
        let (question, ask) = (question.get_untracked()?, ask.clone());
        Some(async move { Ok(Arc::new(ask(question, percent).await?) as Erased) }.boxed_local())
    };
    let (work, answer) =
        use_rounds(Signal::derive(move || question.read().is_some()), Box::new(start));
    Answer { work, answer, value: PhantomData }
}

/// `is_asked` changes, or at least tells its readers so, with each question.
fn use_rounds(is_asked: Signal<bool>, start: Start) -> (Work, Signal<Option<(Erased, bool)>>) {
    let (percent, tries) = (RwSignal::new(0), RwSignal::new(()));
    // Each question, and each new try at it, has a number of its own.
    let round = Memo::new(move |last: Option<&u32>| {
        let _ = (is_asked.get(), tries.get());
        last.map_or(0, |last| last + 1)
    });
    let running = StoredValue::new(None::<(u32, AbortHandle)>);
    let stop_unless = move |wanted: Option<u32>| {
        let stale = running.try_update_value(|it| it.take_if(|(round, _)| Some(*round) != wanted));
        stale.flatten().inspect(|(_, handle)| handle.abort());
    };
    Effect::new(move || stop_unless(Some(round.get())));
    on_cleanup(move || stop_unless(None));

    let kept = StoredValue::new(None::<(u32, Erased)>);
    let resource = LocalResource::new(move || {
        let (round, (handle, registration)) = (round.get(), AbortHandle::new_pair());
        running.set_value(Some((round, handle)));
        percent.set(0);
        let work = start(percent).map(|work| Abortable::new(work, registration));
        async move {
            match OptionFuture::from(work).await {
                None => _ = kept.try_set_value(None),
                Some(Ok(Ok(value))) => _ = kept.try_set_value(Some((round, value))),
                Some(Ok(Err(failure))) => return (round, Some(failure)),
                Some(Err(Aborted)) => {}
            }
            (round, None)
        }
    });
    let outcome = Memo::new(move |_| {
        let (settled, round) = (resource.read(), round.get());
        settled.filter(|it| it.0 == round)
    });
    let work = Work {
        is_pending: Signal::derive(move || is_asked.get() && outcome.get().is_none()),
        failure: Signal::derive(move || outcome.get()?.1),
        percent,
        retry: Callback::new(move |()| tries.notify()),
    };
    let answer = Signal::derive(move || {
        let _ = outcome.get();
        let (answered, value) = kept.get_value().filter(|_| is_asked.get())?;
        Some((value, answered == round.get()))
    });
    (work, answer)
}
