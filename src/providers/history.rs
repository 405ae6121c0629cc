//! The finished games: those in the database, and those on their way to it. Every reader counts
//! both.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ninesquare_database::{self as database, Games};
use ninesquare_engine::minesweeper::formats::is_intact;
use ninesquare_player::game::save::Save;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::entry::{self, Entry};
use ninesquare_player::history::list;
use ninesquare_player::history::record::{self, Ending, Record, RecordKey};
use ninesquare_player::history::summary::Summary;
use ninesquare_player::profile::Profile;
use ninesquare_player::storage::error::StorageError;
use ninesquare_worker::jobs::JudgeStored;

use super::profile::{ProfileSignal, use_profile};
use super::worker::{Workers, use_workers};
use crate::browser::device::{ask_to_keep_data, prompts_to_keep_data};
use crate::hooks::alarm::use_alarm;
use crate::hooks::channel::Channel;
use crate::parts::from_part;
use crate::shared::Shared;

/// The channel on which a tab tells the others that it has imported, deleted or erased games.
const REWRITTEN: &str = "ninesquare:rewritten";
/// A finished game is in the outbox at once. The database waits until the board is painted.
const FILING_MS: u32 = 100;
/// The most games that a search of the history reads between two turns of the page's other work.
const READS_AT_ONCE: usize = 250;

#[derive(Clone, Copy)]
pub struct History {
    /// What is wrong with the database.
    pub errors: Shared<Vec<StorageError>>,
    profile: ProfileSignal,
    workers: Workers,
    /// How often the database has changed other than through the outbox.
    rewritten: Shared<u32>,
    channel: Channel,
    has_asked_to_keep: StoredValue<bool>,
}

pub fn use_history() -> History {
    expect_context()
}

pub(super) fn provide() {
    let history = History {
        errors: Shared::default(),
        profile: use_profile(),
        workers: use_workers(),
        rewritten: Shared::default(),
        channel: Channel::new(REWRITTEN),
        has_asked_to_keep: StoredValue::new(false),
    };
    provide_context(history);
    spawn_local(history.catch_up_with_order());
    history.channel.listen(move || history.reread());
    let alarm = use_alarm();
    Effect::new(move || {
        if history.profile.with(Profile::has_outbox) {
            alarm.set(FILING_MS, move || spawn_local(history.flush_later()));
        }
    });
}

impl History {
    /// Takes note that an import, a deletion or an erase has changed the database, in every tab.
    pub fn note_rewritten(self) {
        self.channel.nudge_others();
        self.reread();
    }

    fn reread(self) {
        *self.rewritten.write() += 1;
        spawn_local(self.catch_up_with_order());
    }

    /// The games that count and are not in the database. Every reader of the history asks for them
    /// first, and so runs again when any game has changed.
    pub fn pending(self) -> Vec<Record> {
        self.rewritten.track();
        self.profile.with(Profile::pending)
    }

    pub fn revision(self) -> u32 {
        self.rewritten.get()
    }

    /// Makes later games come after all that the database has, whatever clock those were ended by.
    async fn catch_up_with_order(self) {
        let newest = async { Games::open().await?.keys(Some(1)).await };
        if let Some(key) = newest.await.unwrap_or_default().first() {
            self.profile.update(|profile| profile.note_order(key.order));
        }
    }

    /// Asks the browser, once, to keep the data, unless that would interrupt the player.
    pub(super) fn keep(self) {
        if !std::mem::replace(&mut *self.has_asked_to_keep.write_value(), true)
            && !prompts_to_keep_data()
        {
            spawn_local(async { _ = ask_to_keep_data().await });
        }
    }

    /// If its code can't be fetched, the games stay in the outbox, where they count as well.
    async fn flush_later(self) {
        if let Ok(flush) = from_part!(extras, fn(History), |it| spawn_local(it.flush())).await {
            flush(self);
        }
    }

    /// Moves the outbox to the database. With nothing in it, the database is not opened.
    pub async fn flush(self) {
        let outbox = self.profile.with(Profile::outbox);
        if outbox.is_empty() {
            return;
        }
        outbox.iter().for_each(|record| self.ask_for_verdict(record));
        if self.noted(database::merge(&outbox, &mut |_| {}).await).is_some() {
            self.profile.update(|profile| outbox.iter().for_each(|it| profile.delivered(it)));
            self.errors.write().retain(|error| !error.is_refusal());
            if outbox.iter().any(|it| it.ending == Ending::Won && it.assists.is_empty()) {
                self.keep();
            }
        }
    }

    fn ask_for_verdict(self, record: &Record) {
        if record.ending != Ending::Lost || record.avoidable.is_some() || record.import.is_some() {
            return;
        }
        let key = record.key;
        let verdict = self
            .workers
            .run(&JudgeStored { replay: record.replay.clone(), rules: record.source.rules() });
        spawn_local(async move {
            if let Ok(Some(avoidable)) = verdict.await
                && let Some(mut record) = self.get(key).await
            {
                record.avoidable = Some(avoidable);
                self.profile.update(|profile| profile.post(&record));
            }
        });
    }

    /// A summary for each category that has games, or for `only` one.
    pub async fn summaries(self, only: Option<Category>) -> Vec<(Category, Summary)> {
        let pending = self.pending();
        self.noted(database::summaries(only, &pending).await).unwrap_or_else(|| {
            let mut summaries: Vec<(Category, Summary)> = Vec::new();
            for category in pending.iter().map(Record::category) {
                if only.is_none_or(|it| it == category)
                    && summaries.iter().all(|it| it.0 != category)
                {
                    summaries.push((category, Summary::of(category, &pending)));
                }
            }
            summaries
        })
    }

    /// The newest games: enough to fill `rows` rows, and more if there are more.
    pub async fn list(self, rows: usize) -> Vec<Record> {
        // The outbox is read first: a game that leaves it meanwhile is in the database by then.
        let pending = self.pending();
        // The last two rows may yet turn out to begin a run.
        let wanted = rows + 2;
        let (mut records, mut after, mut asked) = (Vec::new(), None, wanted);
        while list::rows(&records).count() < wanted {
            let stored = async { Games::open().await?.list(None, after, Some(asked as u32)).await };
            let listing = self.noted(stored.await).unwrap_or_default();
            let is_all = listing.records.len() + listing.unreadable.len() < asked;
            listing.unreadable.iter().for_each(|(_, error)| self.note(*error));
            // A stretch of games that can't be read has no key to go on from, so it is outgrown.
            let last = listing.records.last().map(|record| record.key);
            (after, asked) = (
                last.or(after),
                if last.is_some() { READS_AT_ONCE.min(asked * 2) } else { asked * 2 },
            );
            for record in listing.records {
                if is_intact(&record.replay) {
                    records.push(record)
                } else {
                    self.note(StorageError::Damaged)
                }
            }
            if is_all {
                break;
            }
        }
        records.extend(pending);
        record::arrange(&mut records);
        records
    }

    /// The entry of every game, newest first.
    pub async fn entries(self) -> Vec<Entry> {
        let pending = self.pending();
        let mut entries = self.noted(database::logbook().await).unwrap_or_default();
        let mut daily = Summary::default();
        if pending.iter().any(|record| record.category() == Category::Daily) {
            daily = self
                .summaries(Some(Category::Daily))
                .await
                .pop()
                .unwrap_or((Category::Daily, daily))
                .1;
        }
        entries.extend(pending.iter().map(|record| Entry::of(record, &daily)));
        entry::arrange(&mut entries);
        entries
    }

    /// The games with these keys, in this order.
    pub async fn records(self, keys: Vec<RecordKey>) -> Vec<Record> {
        let (pending, games) = (self.pending(), self.noted(Games::open().await));
        let mut records = Vec::new();
        for key in keys {
            records.extend(match (pending.iter().find(|record| record.key == key), &games) {
                (None, Some(games)) => self.noted(games.get(key).await).flatten(),
                (record, _) => record.cloned(),
            });
        }
        records
    }

    /// A game to review. It shows its mines, so if it was given up it can no longer be restored.
    pub async fn open(self, key: RecordKey) -> Option<(Record, Save)> {
        let record = self.get(key).await?;
        self.profile.update(Profile::settle);
        let save = self.noted(record.to_save().map_err(|error| (&error).into()))?;
        Some((record, save))
    }

    async fn get(self, key: RecordKey) -> Option<Record> {
        match untrack(|| self.pending()).into_iter().find(|record| record.key == key) {
            Some(record) => Some(record),
            None => self.noted(async { Games::open().await?.get(key).await }.await)?,
        }
    }

    fn noted<T>(self, result: Result<T, StorageError>) -> Option<T> {
        let lost = StorageError::Disconnected;
        if result.is_ok() && self.errors.read_untracked().contains(&lost) {
            self.errors.write().retain(|&error| error != lost);
        }
        result.map_err(|error| self.note(error)).ok()
    }

    fn note(self, error: StorageError) {
        if !self.errors.read_untracked().contains(&error) {
            self.errors.write().push(error);
        }
    }
}
