//! The records of one category, as a signal.

use futures_util::future::{FutureExt, LocalBoxFuture};
use leptos::prelude::*;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::summary::Summary;

use crate::parts::{PartError, from_part};
use crate::providers::history::{History, use_history};

type Summaries = Vec<(Category, Summary)>;

/// `None` until it has been read. It follows the history.
pub fn use_summary(category: Category) -> Signal<Option<Summary>> {
    let history = use_history();
    let summaries = LocalResource::new(move || summaries(history, Some(category)));
    Signal::derive(move || Some(summaries.get()?.ok()?.pop().map(|it| it.1).unwrap_or_default()))
}

/// As [`History::summaries`], for the first download, which has no room for its code.
pub async fn summaries(history: History, only: Option<Category>) -> Result<Summaries, PartError> {
    type Read = fn(History, Option<Category>) -> LocalBoxFuture<'static, Summaries>;
    let read = from_part!(extras, Read, |history, only| history.summaries(only).boxed_local());
    Ok(read.await?(history, only).await)
}
