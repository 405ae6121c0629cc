//! A piece of a page whose code a first board does not wait for.

use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;

use super::work::WorkReport;
use crate::failure::Failure;
use crate::hooks::answer::use_answer;
use crate::parts::PartError;

pub type Fetch = Box<dyn Fn() -> LocalBoxFuture<'static, Result<ViewFn, PartError>>>;

/// `later!(date: Date => view! { <Standing date /> })` is that view, with its code in the part
/// `extras`. It names the values that the view uses, which must be `Copy`.
macro_rules! later {
    ($($name:ident: $type:ty),* => $view:expr) => {
        $crate::components::later::when_fetched(Box::new(move || {
            Box::pin(async move {
                let code = $crate::parts::from_part!(extras, fn($($type),*) -> AnyView, |$($name),*| $view.into_any());
                let build = code.await?;
                Ok(ViewFn::from(move || build($($name),*)))
            })
        }))
    };
}
pub(crate) use later;

pub fn when_fetched(fetch: Fetch) -> AnyView {
    let code = use_answer(|| Some(()), async move |(), _| fetch().await.or(Err(Failure::Piece)));
    view! {
        <Show when=move || code.get().is_some() fallback=move || view! { <WorkReport work=code.work /> }>
            {untrack(|| code.get().map(|view| view.run()))}
        </Show>
    }
    .into_any()
}
