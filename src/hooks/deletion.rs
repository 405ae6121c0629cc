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

/// A way to delete games that offers to restore the last of them.
pub fn use_undoable_deletion() -> Callback<Vec<RecordKey>> {
    let (deletion, last) = (use_deletion(), RwSignal::new(None::<(Blob, Vec<Drill>)>));
    use_restore(
        |locale| say!(locale, logbook.deleted),
        move || last.get(),
        move |(file, drills)| {
            last.set(None);
            deletion.restore(file, drills);
        },
    );
    Callback::new(move |keys| {
        spawn_local(async move {
            if let Some(deleted) = deletion.delete(keys).await {
                last.try_set(Some(deleted));
            }
        })
    })
}

impl Deletion {
    async fn delete(self, keys: Vec<RecordKey>) -> Option<(Blob, Vec<Drill>)> {
        // A game on its way to the database would arrive after its deletion.
        self.profile.update(Profile::settle);
        self.history.flush().await;
        let ids: HashSet<_> = keys.iter().map(|key| key.id).collect();
        let file = self.run(DeleteGames(keys), Vec::new()).await?.pop()?;
        let mut drills = Vec::new();
        self.profile
            .update(|it| it.change_deck(|deck| drills = deck.remove_games(|id| ids.contains(&id))));
        Some((file, drills))
    }

    /// Brings back the games that were put aside in a file.
    pub fn restore(self, file: Blob, drills: Vec<Drill>) {
        spawn_local(async move {
            if self.run(RestoreGames, vec![file]).await.is_some() {
                let drills = drills.into_iter().rev();
                self.profile.update(|it| {
                    it.change_deck(|deck| drills.for_each(|drill| deck.restore(drill)))
                });
            }
        });
    }

    async fn run(
        self,
        job: impl Job<Output = Result<(), StorageError>>,
        files: Vec<Blob>,
    ) -> Option<Vec<Blob>> {
        let tell = move || self.notices.show_toast(|locale| say!(locale, logbook.working));
        let _patience = Timeout::new(PATIENCE_MS, tell);
        match self.workers.run_with(&job, files, None).await {
            Ok((Ok(()), files)) => {
                self.notices.clear_error();
                self.history.note_rewritten();
                return Some(files);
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
