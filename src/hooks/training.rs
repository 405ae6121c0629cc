//! The player's progress and drills as signals, and the search of their games for more drills.

use ninesquare_player::profile::Profile;
use ninesquare_player::trainer::{Deck, Drill, DrillId, Progress};
use ninesquare_worker::jobs::StudyGames;

use super::answer::Work;
use super::task::use_task;
use crate::browser::time::now;
use crate::providers::profile::{ProfileSignal, use_profile};
use crate::providers::worker::use_workers;

#[derive(Clone, Copy)]
pub struct Training(ProfileSignal);

pub fn use_training() -> Training {
    Training(use_profile())
}

impl Training {
    pub fn progress(self) -> Progress {
        self.0.with(Profile::progress)
    }

    pub fn change_progress(self, change: impl FnOnce(&mut Progress)) {
        self.0.update(|profile| profile.change_progress(change));
    }

    /// The drills to do now.
    pub fn due(self) -> Vec<Drill> {
        self.0.with(Profile::deck).due(now().unix_ms).into_iter().cloned().collect()
    }

    /// How long it is until another drill comes due.
    pub fn wait_ms(self) -> Option<u64> {
        self.0.with(Profile::deck).wait_ms(now().unix_ms)
    }

    pub fn drill(self, id: Option<DrillId>) -> Option<Drill> {
        self.0.with(Profile::deck).drills().iter().find(|drill| Some(drill.id) == id).cloned()
    }

    pub fn change_deck(self, change: impl FnOnce(&mut Deck)) {
        self.0.update(|profile| profile.change_deck(change));
    }
}

/// Makes drills of the games that have not been studied, a few at a time for as long as the page
/// stays.
pub fn use_study() -> Work {
    let (training, workers, task) = (use_training(), use_workers(), use_task());
    task.run(async move || {
        // A player with no games need not load the worker.
        while training.0.with(Profile::has_history) {
            let games = workers.run(&StudyGames(training.0.with(Profile::texts))).await?;
            if games.is_empty() {
                break;
            }
            training.change_deck(|deck| {
                games.into_iter().for_each(|(id, drills)| deck.add(id, drills))
            });
        }
        Ok(())
    });
    task.work
}
