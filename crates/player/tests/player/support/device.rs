//! What the tabs of one browser share: storage, the database and the clocks.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use ninesquare_engine::Date;
use ninesquare_engine::testing;
use ninesquare_player::game::clock::Now;
use ninesquare_player::game::save::Save;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::arrivals::{Arrivals, Changes};
use ninesquare_player::history::record::{self, Record};
use ninesquare_player::history::summary::Summary;
use ninesquare_player::profile::{Profile, Store};
use ninesquare_player::storage::backup::{self, Backup, MAX_BACKUP_BYTES};
use ninesquare_player::storage::error::StorageError;
use rand::{Rng, rngs::Xoshiro256PlusPlus};

pub const HOUR_MS: i64 = 60 * 60 * 1_000;
pub const DAY_MS: i64 = 24 * HOUR_MS;

pub fn december(day: u8) -> Date {
    Date::new(2026, 12, day).unwrap()
}

#[derive(Clone)]
pub struct Device(Arc<Mutex<State>>);

struct State {
    texts: BTreeMap<String, String>,
    is_full: bool,
    database: Vec<Record>,
    monotonic_ms: i64,
    unix_ms: i64,
    seeds: Xoshiro256PlusPlus,
}

impl Store for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.state().texts.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        let mut state = self.state();
        if state.is_full { Err(StorageError::Full) } else { state.texts.set(key, text) }
    }

    fn remove(&mut self, key: &str) {
        self.state().texts.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        Store::keys(&self.state().texts, prefix)
    }
}

impl Device {
    /// An empty device in UTC, at noon on 25 December 2026.
    pub fn new() -> Device {
        Device::seeded(0)
    }

    pub fn seeded(seed: u64) -> Device {
        Device(Arc::new(Mutex::new(State {
            texts: BTreeMap::new(),
            is_full: false,
            database: Vec::new(),
            monotonic_ms: 0,
            unix_ms: 1_798_200_000_000,
            seeds: testing::rng(seed),
        })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn seed(&self) -> u64 {
        self.state().seeds.next_u64()
    }

    pub fn now(&self) -> Now {
        let State { monotonic_ms, unix_ms, .. } = *self.state();
        let today = Date::from_number((unix_ms / DAY_MS) as u32);
        Now { monotonic_ms: monotonic_ms as f64, unix_ms: unix_ms as u64, today }
    }

    pub fn today(&self) -> Date {
        self.now().today.unwrap()
    }

    pub fn wait(&self, ms: i64) {
        self.state().monotonic_ms += ms;
        self.move_clock(ms);
    }

    /// Sets the wall clock, as a player can.
    pub fn move_clock(&self, by_ms: i64) {
        self.state().unix_ms += by_ms;
    }

    pub fn set_full(&self, is_full: bool) {
        self.state().is_full = is_full;
    }

    /// The profile, as a page that has just loaded sees it.
    pub fn profile(&self) -> Profile {
        Profile::new(self.clone())
    }

    pub fn saves(&self) -> Vec<Save> {
        self.profile().saves()
    }

    /// Moves the outbox to the database.
    pub fn flush(&self) {
        let mut profile = self.profile();
        for record in profile.outbox() {
            profile.delivered(&record);
            self.state().database.push(record);
        }
    }

    /// Every game that counts, newest first.
    pub fn history(&self) -> Vec<Record> {
        let mut records = self.profile().pending();
        records.extend(self.state().database.iter().cloned());
        record::arrange(&mut records);
        records
    }

    pub fn summary(&self, category: Category) -> Summary {
        Summary::of(category, &self.history())
    }

    pub fn export(&self) -> String {
        backup::write(&self.profile(), &self.history(), Vec::new(), Vec::new(), MAX_BACKUP_BYTES)
            .remove(0)
    }

    /// The steps that the worker and the page take between them.
    pub fn import(&self, file: &str) {
        let (mut backup, mut own) = (super::read_backup(file).unwrap(), self.profile());
        let in_progress = Vec::from_iter(own.saves().iter().map(|save| save.id));
        backup.drop_outdated(&in_progress, &Vec::from_iter(self.history().iter().map(|it| it.key)));
        let Backup { profile, history, .. } = backup;
        own.merge(&profile);
        history.iter().for_each(|record| own.ended_elsewhere(record));
        self.add(history);
    }

    /// Adds games as the database does at an import.
    pub fn add(&self, records: Vec<Record>) {
        let (mut arrivals, history) = (Arrivals::new(records), self.history());
        let earlier = arrivals.meet_keys(history.iter().map(|record| record.key));
        for record in &history {
            if earlier.contains(&record.key) || arrivals.asks_for(record.category()) {
                arrivals.meet(record);
            }
        }
        let Changes { added, replaced } = arrivals.into_changes();
        self.state().database.retain(|record| !replaced.contains(record));
        for record in added {
            self.profile().note_order(record.key.order);
            self.state().database.push(record);
        }
    }
}
