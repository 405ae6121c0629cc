//! The clock, the order of the history, and storage that fails.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ninesquare_player::attempt::{Event, Phase};
use ninesquare_player::profile::{Profile, Store};
use ninesquare_player::settings::Settings;
use ninesquare_player::storage::error::{DataError, Part, StorageError};
use ninesquare_player::tictactoe::Rival;

use crate::support::{DAY_MS, DEALT, Device, FIXED, fixture, random_saves, sample_record};

#[test]
fn the_clock_runs_from_the_first_opened_cell_to_the_end_but_not_in_a_pause() {
    let device = Device::new();
    let mut tab = device.visit(FIXED);
    tab.flag();
    device.wait(5_000);
    tab.advance();
    device.wait(1_000);
    tab.send(Event::Pause);
    assert!(!tab.attempt.takes_moves());
    device.wait(54_000);
    tab.send(Event::Resume);
    device.wait(250);
    tab.lose();
    assert_eq!((tab.game().time_ms(), tab.attempt.clock().read(99_000.0)), (1_250, 1_250));
}

#[test]
fn each_tick_saves_the_clock_and_the_game_comes_back_paused() {
    let device = Device::new();
    let mut tab = device.begin(DEALT);
    device.wait(5_000);
    tab.send(Event::Tick);
    let after_a_kill = device.visit(DEALT).attempt;
    assert_eq!((after_a_kill.save().elapsed_ms, after_a_kill.phase()), (5_000, Phase::Paused));
}

#[test]
fn a_game_ended_a_year_ahead_leaves_each_later_one_simply_added() {
    let device = Device::new();
    device.move_clock(365 * DAY_MS);
    device.begin(DEALT).lose();
    device.move_clock(-365 * DAY_MS);
    for _ in 0..3 {
        let mut tab = device.visit(DEALT);
        let before = device.summary(tab.save().source.category());
        tab.win();
        let record = device.history().remove(0);
        assert_eq!((record.key.id, record.ended_at), (tab.save().id, device.now().unix_ms));
        assert!(before.is_followed_by(&record));
    }
}

/// Counts the texts that are read or written, and the keys that are listed.
struct Metered(Device, Arc<AtomicUsize>);

impl Store for Metered {
    fn get(&self, key: &str) -> Option<String> {
        self.1.fetch_add(1, Ordering::Relaxed);
        self.0.get(key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.1.fetch_add(1, Ordering::Relaxed);
        self.0.set(key, text)
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let keys = self.0.keys(prefix);
        self.1.fetch_add(keys.len(), Ordering::Relaxed);
        keys
    }
}

#[test]
fn a_move_does_the_same_work_however_many_games_are_in_progress() {
    let work = |others| {
        let (device, count) = (Device::new(), Arc::<AtomicUsize>::default());
        let mut tab = device.begin(DEALT);
        random_saves(others).into_iter().for_each(|save| drop(tab.profile.prepare(save, 1)));
        tab.profile = Profile::new(Metered(device, count.clone()));
        tab.flag();
        tab.advance();
        count.load(Ordering::Relaxed)
    };
    assert_eq!(work(500), work(0));
}

#[test]
fn a_full_storage_holds_the_game_in_memory_and_its_notice_goes_once_there_is_room() {
    let device = Device::new();
    device.set_full(true);
    let mut tab = device.begin(DEALT);
    tab.flag();
    let full =
        [Part::Settings, Part::Games].map(|part| DataError { error: StorageError::Full, part });
    assert_eq!(tab.profile.errors(), full);
    assert_eq!((tab.profile.saves(), device.saves()), (vec![tab.save().clone()], vec![]));

    device.set_full(false);
    tab.profile.choose_settings(&Settings::default());
    assert_eq!((tab.profile.errors(), device.saves()), (vec![], vec![tab.save().clone()]));
}

#[test]
fn a_verdict_that_comes_during_a_delivery_stays_in_the_outbox() {
    let (mut profile, judged, mut unjudged) =
        (Profile::in_memory([]), sample_record(), sample_record());
    unjudged.avoidable = None;
    profile.post(&judged);
    profile.delivered(&unjudged);
    assert_eq!(profile.outbox(), std::slice::from_ref(&judged));
    profile.delivered(&judged);
    assert_eq!(profile.outbox(), []);
}

#[test]
fn an_unreadable_value_is_kept_and_reported_once_while_all_else_loads() {
    let mut device = Device::new();
    let newer = fixture("tally-v1.json").replace(":1,", ":2,");
    let bad = [("settings", "{\"ver"), ("save:1", "null"), ("tally:two-player", &newer)];
    bad.iter().for_each(|(key, text)| device.set(key, text).unwrap());
    let mut profile = device.profile();
    assert_eq!((profile.settings(), profile.tally(Rival::Friend).won), (Settings::default(), 0));

    let settings = Settings { questions: true, ..Settings::default() };
    profile.choose_settings(&settings);
    let save = device.begin(DEALT).save().clone();
    let settings = Settings { last_dealt: Some(save.source.category()), ..settings };
    assert_eq!((profile.saves(), profile.settings()), (vec![save], settings));

    bad.iter().for_each(|&(key, text)| assert_eq!(device.get(key).as_deref(), Some(text)));
    let errors = profile.errors().into_iter().map(|found| (found.error, found.part));
    let (damaged, newer) = (StorageError::Damaged, StorageError::Newer);
    assert!(errors.eq([(damaged, Part::Settings), (newer, Part::Scores), (damaged, Part::Games)]));
}
