//! Adding games, and keeping the summaries in step.
//!
//! A game and its summary change in one transaction, which the browser keeps apart from those of
//! other tabs.

use std::collections::HashSet;

use idb::{KeyRange, TransactionMode};
use ninesquare_player::game::source::Category;
use ninesquare_player::history::record::{self, Record, RecordKey};
use ninesquare_player::history::summary::Summary;
use ninesquare_player::storage::error::StorageError;
use wasm_bindgen::JsValue;

use crate::connection::{cause, committed};
use crate::games::Games;
use crate::paths;

/// How many games are written between two reports of progress.
const WRITES_AT_ONCE: usize = 250;

/// How many of some games the database did not have.
pub type Added = usize;

/// A record that brings something: a game, or only the verdict on one that is stored.
struct Incoming<'a> {
    record: &'a Record,
    is_new: bool,
}

/// Adds games that have the newest first: all of them, or none. `progress` is told the share that
/// is written.
pub async fn merge(
    records: &[Record],
    progress: &mut dyn FnMut(f64),
) -> Result<Added, StorageError> {
    let mut is_first_try = true;
    loop {
        let games = Games::begin(TransactionMode::ReadWrite).await.map_err(cause)?;
        let written = write(&games, records, progress).await;
        match conclude(games, written).await {
            Err(StorageError::Full) if is_first_try => is_first_try = false,
            outcome => return outcome,
        }
    }
}

/// Commits all that was written, or none of it if any failed. If there was no room, the pointer's
/// paths make way for the next try.
pub(crate) async fn conclude<T>(
    games: Games,
    written: Result<T, StorageError>,
) -> Result<T, StorageError> {
    let transaction = games.rows.transaction();
    let outcome = match written {
        Ok(value) => committed(transaction).await.map(|()| value).map_err(cause),
        Err(error) => {
            let _ = transaction.abort();
            Err(error)
        }
    };
    if matches!(outcome, Err(StorageError::Full)) {
        let _ = paths::clear().await;
    }
    outcome
}

pub(crate) async fn write(
    games: &Games,
    records: &[Record],
    progress: &mut dyn FnMut(f64),
) -> Result<Added, StorageError> {
    let arrivals = arrivals(games, records).await?;
    for category in categories(Vec::new(), &arrivals) {
        let summary = sum_up(games, category, &arrivals).await?;
        games.put_bytes(&category.to_string(), &summary.to_bytes())?;
    }
    for (done, arrival) in (1..).zip(&arrivals) {
        let request = games.put(arrival.record).map_err(cause)?;
        if done % WRITES_AT_ONCE == 0 {
            request.await.map_err(cause)?;
            progress(done as f64 / arrivals.len() as f64);
        }
    }
    Ok(arrivals.iter().filter(|arrival| arrival.is_new).count())
}

/// The summary of each category that has games, or of `only` one, counting those of `pending` that
/// are not stored yet.
pub async fn summaries(
    only: Option<Category>,
    pending: &[Record],
) -> Result<Vec<(Category, Summary)>, StorageError> {
    // A summary that has to be rebuilt is stored again.
    let games = Games::begin(TransactionMode::ReadWrite).await.map_err(cause)?;
    let arrivals = arrivals(&games, pending).await?;
    let stored = games.categories().await.map_err(cause)?;
    let mut summaries = Vec::new();
    for category in categories(stored, &arrivals) {
        if only.is_none_or(|only| only == category) {
            summaries.push((category, sum_up(&games, category, &arrivals).await?));
        }
    }
    Ok(summaries)
}

fn categories(mut all: Vec<Category>, arrivals: &[Incoming]) -> Vec<Category> {
    for category in arrivals.iter().map(|arrival| arrival.record.category()) {
        if !all.contains(&category) {
            all.push(category);
        }
    }
    all
}

/// The records that bring something. A row that can't be read stays as it is.
async fn arrivals<'a>(
    games: &Games,
    records: &'a [Record],
) -> Result<Vec<Incoming<'a>>, StorageError> {
    let bound = |record: &Record| JsValue::from(record.key.to_string());
    let Some((newest, oldest)) = records.first().zip(records.last()) else { return Ok(Vec::new()) };
    let range = KeyRange::bound(&bound(newest), &bound(oldest), None, None).map_err(cause)?;
    let keys = games.keys_in(Some(range.into()), None).await.map_err(cause)?;
    let known: HashSet<RecordKey> = keys.into_iter().collect();
    let mut arrivals = Vec::new();
    for record in records {
        let is_new = !known.contains(&record.key);
        let lacks_verdict =
            |stored: Record| stored.avoidable.is_none() && stored.replay == record.replay;
        let brings_verdict = !is_new
            && record.avoidable.is_some()
            && games.get(record.key).await.is_ok_and(|stored| stored.is_some_and(lacks_verdict));
        if is_new || brings_verdict {
            arrivals.push(Incoming { record, is_new });
        }
    }
    Ok(arrivals)
}

/// The summary of `category` as it would be with `arrivals`.
async fn sum_up(
    games: &Games,
    category: Category,
    arrivals: &[Incoming<'_>],
) -> Result<Summary, StorageError> {
    let own = || arrivals.iter().filter(|it| it.record.category() == category);
    let mut summary = stored_summary(games, category).await?;
    for &Incoming { record, is_new } in own().rev() {
        if !is_new {
            summary.judge(record);
        } else if summary.is_followed_by(record) {
            summary.add(record);
        } else {
            let mut records = games.list(Some(category), None, None).await?.records;
            records.extend(own().map(|arrival| arrival.record.clone()));
            record::arrange(&mut records);
            return Ok(Summary::of(category, &records));
        }
    }
    Ok(summary)
}

/// The summary of the stored games. It is only a cache, and is rebuilt if it can't be read.
pub(crate) async fn stored_summary(
    games: &Games,
    category: Category,
) -> Result<Summary, StorageError> {
    let bytes = games.bytes(&category.to_string()).await?;
    if let Some(summary) = bytes.and_then(|bytes| Summary::from_bytes(&bytes)) {
        return Ok(summary);
    }
    let records = games.list(Some(category), None, None).await?.records;
    let summary = Summary::of(category, &records);
    if !records.is_empty() {
        games.put_bytes(&category.to_string(), &summary.to_bytes())?;
    }
    Ok(summary)
}
