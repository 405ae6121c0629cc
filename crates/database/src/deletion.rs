//! Deleting games. Their keys are kept, so that an old backup does not bring them back unasked.

use std::collections::HashSet;

use idb::TransactionMode;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::record::{Record, RecordKey};
use ninesquare_player::storage::error::StorageError;
use wasm_bindgen::JsValue;

use crate::connection::cause;
use crate::games::Games;
use crate::logbook::{self, all_entries};
use crate::merge::{conclude, stored_summary};

/// The keys, one a line.
const DELETED: &str = "deleted";

/// Deletes games, all of them or none, and returns those that were there.
pub async fn delete(
    keys: &[RecordKey],
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<Record>, StorageError> {
    let games = Games::begin(TransactionMode::ReadWrite).await.map_err(cause)?;
    let written = async {
        let mut records = Vec::new();
        for (done, &key) in keys.iter().enumerate() {
            records.extend(games.get(key).await?);
            progress(done as f64 / keys.len() as f64);
        }
        remove(&games, &records).await?;
        let mut deleted = read_deleted(&games).await?;
        deleted.extend(records.iter().map(|record| record.key));
        write_deleted(&games, &deleted)?;
        all_entries(&games).await?;
        Ok(records)
    };
    let written = written.await;
    conclude(games, written).await
}

/// The keys of the games that were deleted, and have not come back.
pub async fn deleted() -> Result<Vec<RecordKey>, StorageError> {
    read_deleted(&Games::open().await?).await
}

/// Forgets that games were deleted.
pub(crate) async fn revive(games: &Games, records: &[Record]) -> Result<(), StorageError> {
    let mut deleted = read_deleted(games).await?;
    if deleted.is_empty() {
        return Ok(());
    }
    let back: HashSet<_> = records.iter().map(|record| record.key.id).collect();
    deleted.retain(|key| !back.contains(&key.id));
    write_deleted(games, &deleted)
}

async fn read_deleted(games: &Games) -> Result<Vec<RecordKey>, StorageError> {
    let bytes = games.bytes(DELETED).await?.unwrap_or_default();
    Ok(String::from_utf8_lossy(&bytes).lines().flat_map(str::parse).collect())
}

fn write_deleted(games: &Games, keys: &[RecordKey]) -> Result<(), StorageError> {
    let lines: Vec<String> = keys.iter().map(RecordKey::to_string).collect();
    games.put_bytes(DELETED, lines.join("\n").as_bytes())
}

/// Removes games, and sums their categories up afresh.
pub(crate) async fn remove(games: &Games, records: &[Record]) -> Result<(), StorageError> {
    let mut categories: Vec<Category> = Vec::new();
    for record in records {
        games.rows.delete(JsValue::from(record.key.to_string())).map_err(cause)?;
        if !categories.contains(&record.category()) {
            categories.push(record.category());
        }
    }
    for category in categories {
        games.remove_bytes(&category.to_string())?;
        games.remove_bytes(&logbook::name(category))?;
        stored_summary(games, category).await?;
    }
    Ok(())
}
