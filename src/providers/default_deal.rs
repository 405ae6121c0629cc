//! The first start after No guess became the default deal.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ninesquare_player::profile::Profile;

use super::history::use_history;
use super::profile::use_profile;
use crate::hooks::alarm::use_alarm;
use crate::hooks::summary::summaries;

/// A database that does not answer holds the page up for no longer than this.
const PATIENCE_MS: u32 = 3_000;

/// Whether the player's deal is known. It may depend on their history, which takes a moment to read.
pub(super) fn use_known_deal() -> Signal<bool> {
    let (profile, history) = (use_profile(), use_history());
    let is_known = RwSignal::new(!untrack(|| profile.with(Profile::predates_default_deal)));
    if !is_known.get_untracked() {
        use_alarm().set(PATIENCE_MS, move || is_known.set(true));
        spawn_local(async move {
            if let Ok(summaries) = summaries(history, None).await
                && history.errors.read_untracked().is_empty()
            {
                let played = Vec::from_iter(summaries.into_iter().map(|it| it.0));
                profile.update(|profile| profile.adopt_default_deal(&played));
            }
            is_known.set(true);
        });
    }
    is_known.into()
}
