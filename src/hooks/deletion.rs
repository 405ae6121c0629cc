//! Deleting games from the history, with their drills, and bringing them back.

use std::collections::HashSet;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ninesquare_player::history::record::RecordKey;
use ninesquare_player::profile::Profile;
use ninesquare_player::storage::error::{DataError, Part, StorageError};
use ninesquare_player::trainer::Drill;
use ninesquare_worker::Job;
use ninesquare_worker::jobs::{DeleteGames, RestoreGames};
use web_sys::Blob;

use super::undo::use_restore;
use crate::providers::history::{History, use_history};
use crate::providers::notices::{Notices, use_notices};
use crate::providers::profile::{ProfileSignal, use_profile};
use crate::providers::worker::{Workers, use_workers};
use crate::text::errors::Describe;
use crate::text::say;

/// A wait shorter than this shows nothing.
const PATIENCE_MS: u32 = 400;

/// Its work goes on to the end, even if the page is left.
#[derive(Clone, Copy)]
pub struct Deletion {
    history: History,
    notices: Notices,
    profile: ProfileSignal,
    workers: Workers,
}

pub fn use_deletion() -> Deletion {
    Deletion {
        history: use_history(),
        notices: use_notices(),
        profile: use_profile(),
        workers: use_workers(),
    }
}

/// Games that were deleted: the file that they were put aside in, and their drills.
type Deleted = (Blob, Vec<Drill>);

/// A way to delete games that offers to restore each deletion, the last one first.
pub fn use_undoable_deletion() -> Callback<Vec<RecordKey>> {
    let (deletion, done) = (use_deletion(), RwSignal::new(Vec::<Deleted>::new()));
    let keep = move |deleted: Option<Deleted>| _ = done.try_update(|done| done.extend(deleted));
    use_restore(
        |locale| say!(locale, logbook.deleted),
        move || done.read().last().cloned(),
        move |deleted| {
            done.write().pop();
            spawn_local(async move { keep(deletion.restore(deleted).await.err()) });
        },
    );
    Callback::new(move |keys| spawn_local(async move { keep(deletion.delete(keys).await) }))
}

impl Deletion {
    async fn delete(self, keys: Vec<RecordKey>) -> Option<Deleted> {
        // A game on its way to the database would arrive after its deletion.
        self.profile.update(Profile::settle);
        self.history.flush().await;
        let ids: HashSet<_> = keys.iter().map(|key| key.id).collect();
        let (daily_boards, mut files) = self.run(DeleteGames(keys), Vec::new()).await?;
        let drills = self.profile.update(|it| it.note_deleted(&ids, &daily_boards));
        Some((files.pop()?, drills))
    }

    /// Brings games back, or gives them back to be tried again.
    pub async fn restore(self, (file, drills): Deleted) -> Result<(), Deleted> {
        if self.run(RestoreGames, vec![file.clone()]).await.is_none() {
            return Err((file, drills));
        }
        let drills = drills.into_iter().rev();
        self.profile.update(|it| it.change_deck(|deck| drills.for_each(|it| deck.restore(it))));
        Ok(())
    }

    async fn run<T>(
        self,
        job: impl Job<Output = Result<T, StorageError>>,
        files: Vec<Blob>,
    ) -> Option<(T, Vec<Blob>)> {
        let tell = move || self.notices.show_toast(|locale| say!(locale, logbook.working));
        let _patience = Timeout::new(PATIENCE_MS, tell);
        match self.workers.run_with(&job, files, None).await {
            Ok((Ok(answer), files)) => {
                self.notices.clear_error();
                self.history.note_rewritten();
                return Some((answer, files));
            }
            Ok((Err(error), _)) => {
                let error = DataError { error, part: Part::History };
                self.notices.show_error(move |locale| error.describe(locale))
            }
            Err(failure) => self.notices.report(failure),
        }
        None
    }
}
