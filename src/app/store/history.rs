//! The finished games: those in the database, and those on their way to it.
//!
//! A database write takes time, and the tab may close first. So a record goes to an outbox in
//! `localStorage` at once, and leaves it when the database has it. Every reader counts both.

use idb::TransactionMode::ReadOnly;

use super::archive::{Archive, Listing};
use super::backup::{self, Backup};
use super::record::{self, Entry};
use super::{BackupError, Bests, Category, Fault, Imported, Part, Record, Summary};
use super::{csv, fault, local, mirror};
use crate::app::browser::timers::later;

/// How many games an import replays before it lets the page draw.
const CHECKS_AT_ONCE: usize = 100;

/// Records a game at once. The future files it, and tells which records it set.
pub fn add(record: Record) -> impl Future<Output = Bests> {
    let entry = record.encode();
    local::post(&entry);
    async move {
        flush().await;
        let summaries = sum_up(Some(entry.category())).await;
        summaries.first().map(|summary| summary.bests(&entry.key())).unwrap_or_default()
    }
}

/// Moves the outbox to the database. With nothing in it, the database is not opened.
pub async fn flush() {
    let outbox = local::outbox();
    if !outbox.is_empty() && reported(Archive::merge(&outbox).await).is_some() {
        outbox.iter().for_each(local::delivered);
    }
}

/// Gives a loss its verdict, if it has none.
pub async fn set_avoidable(key: String, avoidable: bool) {
    if let Some(entry) = entry(&key).await.filter(|entry| entry.avoidable.is_none()) {
        local::post(&Entry { avoidable: Some(avoidable), ..entry });
        flush().await;
    }
}

/// A summary for each category that has games.
pub async fn summaries() -> Vec<Summary> {
    sum_up(None).await
}

async fn sum_up(only: Option<Category>) -> Vec<Summary> {
    let outbox = local::outbox();
    let wanted = |mut categories: Vec<Category>| {
        for category in outbox.iter().map(Entry::category) {
            categories.extend(Some(category).filter(|category| !categories.contains(category)));
        }
        only.map_or(categories, |only| vec![only])
    };
    let stored = async {
        let (archive, mut summaries) = (Archive::open(ReadOnly).await?, Vec::new());
        for category in wanted(archive.categories().await?) {
            summaries.push(archive.summary(category, &outbox).await?);
        }
        Ok(summaries)
    };
    reported(stored.await).unwrap_or_else(|| {
        wanted(Vec::new()).into_iter().map(|category| Summary::of(category, &outbox)).collect()
    })
}

/// Up to `count` games that ended before the one with `before_key`, newest first.
pub async fn page(
    category: Option<Category>,
    before_key: Option<String>,
    count: usize,
) -> Vec<Record> {
    // Each game that can't be read is made up for, so only the last page is short.
    let (after, mut asked) = (before_key.unwrap_or_default(), count);
    loop {
        let Listing { entries, unreadable } = list(category, &after, Some(asked as u32)).await;
        let is_last = entries.len() + unreadable.len() < asked;
        let records: Vec<Record> = entries.iter().filter_map(decode).take(count).collect();
        if is_last || records.len() == count {
            return records;
        }
        asked *= 2;
    }
}

pub async fn get(key: String) -> Option<Record> {
    decode(&entry(&key).await?)
}

async fn entry(key: &str) -> Option<Entry> {
    if let Some(entry) = local::outbox().into_iter().find(|entry| entry.key() == key) {
        return Some(entry);
    }
    reported(reported(Archive::open(ReadOnly).await)?.get(key).await)?
}

async fn list(category: Option<Category>, after: &str, count: Option<u32>) -> Listing {
    // The outbox is read first: a game that leaves it meanwhile is in the database by then.
    let outbox = local::outbox();
    let stored = async { Archive::open(ReadOnly).await?.list(category, after, count).await };
    let mut listing = reported(stored.await).unwrap_or_default();
    for entry in outbox {
        if category.is_none_or(|category| category == entry.category()) && *entry.key() > *after {
            record::insert(&mut listing.entries, entry);
        }
    }
    listing
}

/// A backup of everything, also what is only in memory.
pub async fn export_json() -> String {
    let Listing { mut entries, mut unreadable } = list(None, "", None).await;
    // One damaged game must not make the whole file one that an import refuses.
    entries.retain(|entry| {
        let is_intact = crate::engine::minesweeper::formats::is_intact(&entry.game);
        unreadable.extend((!is_intact).then(|| entry.write()));
        is_intact
    });
    backup::write(&entries, unreadable)
}

pub async fn export_csv() -> String {
    csv::write(&list(None, "", None).await.entries)
}

/// Merges a backup into what is here. Settings may change, so load them again afterwards.
pub async fn import_json(bytes: Vec<u8>) -> Result<Imported, BackupError> {
    let mut backup = Backup::read(&bytes)?;
    drop(bytes);
    for index in 0..backup.history.len() {
        backup.check(index)?;
        if (index + 1) % CHECKS_AT_ONCE == 0 {
            let_the_page_draw().await;
        }
    }
    let mut entries = Vec::new();
    backup.history.drain(..).for_each(|entry| record::insert(&mut entries, entry));
    flush().await;
    let mut imported = Imported::default();
    if !entries.is_empty() {
        imported = Archive::merge(&entries).await.map_err(BackupError::Store)?;
    }
    // A game that was in progress when the backup was made may have been finished since.
    let ended = if backup.has_saves() { list(None, "", None).await.entries } else { Vec::new() };
    backup.merge_local(&|id| ended.iter().any(|entry| entry.id == id));
    Ok(imported)
}

/// Erases everything, and tells whether that worked. Load the settings again afterwards.
pub async fn erase() -> bool {
    local::erase();
    mirror::cancel();
    Archive::erase().await
}

async fn let_the_page_draw() {
    let turn = js_sys::Promise::new(&mut |resolve, _| {
        later(0, Box::new(move || drop(resolve.call0(&resolve))));
    });
    let _ = wasm_bindgen_futures::JsFuture::from(turn).await;
}

fn decode(entry: &Entry) -> Option<Record> {
    entry.decode().map_err(|flaw| flaw.report(Part::History)).ok()
}

fn reported<T>(result: Result<T, Fault>) -> Option<T> {
    result.map_err(fault::report).ok()
}
