//! The records of one category, as a signal.

use leptos::prelude::*;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::summary::Summary;

use crate::providers::history::use_history;

/// `None` until it has been read. It follows the history.
pub fn use_summary(category: Category) -> Signal<Option<Summary>> {
    let history = use_history();
    let summaries = LocalResource::new(move || history.summaries(Some(category)));
    Signal::derive(move || Some(summaries.get()?.pop().map(|it| it.1).unwrap_or_default()))
}
