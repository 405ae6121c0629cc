//! Adding games, and keeping the summaries in step.
//!
//! A game and its summary change in one transaction, which the browser keeps apart from those of
//! other tabs.

use std::collections::HashSet;

use idb::{Error, KeyRange, TransactionMode};
use js_sys::Uint8Array;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::record::{self, Record, RecordKey};
use ninesquare_player::history::summary::Summary;
use ninesquare_player::storage::error::StorageError;
use wasm_bindgen::{JsCast, JsValue};

use crate::connection::{cause, committed};
use crate::games::Games;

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
    let games = Games::begin(TransactionMode::ReadWrite).await.map_err(cause)?;
    let written = write(&games, records, progress).await;
    conclude(games, written).await
}

/// Commits all that was written, or none of it if any failed.
pub(crate) async fn conclude(
    games: Games,
    written: Result<Added, StorageError>,
) -> Result<Added, StorageError> {
    match written {
        Ok(_) => committed(games.rows.transaction()).await.map_err(cause)?,
        Err(_) => _ = games.rows.transaction().abort(),
    }
    written
}

pub(crate) async fn write(
    games: &Games,
    records: &[Record],
    progress: &mut dyn FnMut(f64),
) -> Result<Added, StorageError> {
    let arrivals = arrivals(games, records).await?;
    for category in categories(Vec::new(), &arrivals) {
        let summary = sum_up(games, category, &arrivals).await?;
        put_summary(games, category, &summary).map_err(cause)?;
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
    let request = games.summaries.get(JsValue::from(category.to_string())).map_err(cause)?;
    let bytes = request.await.map_err(cause)?;
    if let Some(summary) =
        bytes.and_then(|it| Summary::from_bytes(&it.dyn_ref::<Uint8Array>()?.to_vec()))
    {
        return Ok(summary);
    }
    let records = games.list(Some(category), None, None).await?.records;
    let summary = Summary::of(category, &records);
    if !records.is_empty() {
        put_summary(games, category, &summary).map_err(cause)?;
    }
    Ok(summary)
}

fn put_summary(games: &Games, category: Category, summary: &Summary) -> Result<(), Error> {
    let bytes = Uint8Array::from(&summary.to_bytes()[..]);
    games.summaries.put(&bytes, Some(&category.to_string().into())).map(drop)
}
