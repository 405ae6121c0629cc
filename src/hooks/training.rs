//! The player's progress and drills as signals, and the search of their games for more drills.

use leptos::prelude::*;
use ninesquare_player::profile::{Profile, Section};
use ninesquare_player::trainer::{Deck, Drill, Progress};
use ninesquare_worker::jobs::StudyGames;

use crate::browser::time::now;
use crate::providers::storage::{Storage, use_storage};
use crate::providers::worker::{JobSlot, WorkerError, use_job_slot};

#[derive(Clone, Copy)]
pub struct Training(Storage);

pub fn use_training() -> Training {
    Training(use_storage())
}

impl Training {
    pub fn progress(self) -> Progress {
        self.0.track(Section::Progress);
        self.0.with(Profile::progress)
    }

    pub fn change_progress(self, change: impl FnOnce(&mut Progress)) {
        self.0.with(|profile| profile.change_progress(change));
        self.0.notify(Section::Progress);
    }

    /// The drills to do now.
    pub fn due(self) -> Vec<Drill> {
        self.0.track(Section::Drills);
        self.0.with(Profile::deck).due(now().unix_ms).into_iter().cloned().collect()
    }

    pub fn change_deck(self, change: impl FnOnce(&mut Deck)) {
        self.0.with(|profile| profile.change_deck(change));
        self.0.notify(Section::Drills);
    }
}

/// Makes drills of the games that have not been studied, a few at a time for as long as the page
/// stays. The signal is `None` until that has ended.
pub fn use_study() -> RwSignal<Option<Result<(), WorkerError>>> {
    let (training, job, ending) = (use_training(), use_job_slot(), RwSignal::new(None));
    // A player with no games need not load the worker.
    match training.0.with(|profile| profile.has_history()) {
        true => study(training, job, ending),
        false => ending.set(Some(Ok(()))),
    }
    ending
}

fn study(training: Training, job: JobSlot, ending: RwSignal<Option<Result<(), WorkerError>>>) {
    job.start(StudyGames(training.0.with(|profile| profile.texts())), move |answer| match answer {
        Ok(games) if !games.is_empty() => {
            training.change_deck(|deck| {
                games.into_iter().for_each(|(id, drills)| deck.add(id, drills))
            });
            study(training, job, ending);
        }
        other => ending.set(Some(other.map(drop))),
    });
}
