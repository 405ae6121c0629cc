//! Every game's [`Entry`], packed by category, so that a long history is read in a few requests.
//!
//! It is only a cache. Filing a game leaves it alone; a reader holds it against the category's
//! summary, and adds the games that it lacks.

use idb::TransactionMode;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::entry::{Entry, pack, unpack};
use ninesquare_player::history::summary::Summary;
use ninesquare_player::storage::error::StorageError;

use crate::connection::cause;
use crate::games::{Games, Row};
use crate::merge::stored_summary;

pub(crate) fn name(category: Category) -> String {
    format!("logbook {category}")
}

/// The entries of the stored games, one category after another.
pub async fn logbook() -> Result<Vec<Entry>, StorageError> {
    all_entries(&Games::begin(TransactionMode::ReadWrite).await.map_err(cause)?).await
}

pub(crate) async fn all_entries(games: &Games) -> Result<Vec<Entry>, StorageError> {
    let mut all = Vec::new();
    for category in games.categories().await.map_err(cause)? {
        all.extend(entries(games, category).await?);
    }
    Ok(all)
}

async fn entries(games: &Games, category: Category) -> Result<Vec<Entry>, StorageError> {
    let (summary, bytes) =
        (stored_summary(games, category).await?, games.bytes(&name(category)).await?);
    let kept = bytes.and_then(|bytes| unpack(category, &bytes)).unwrap_or_default();
    let newest = kept.first().map(|entry| entry.key.order);
    let missing = summary.games.checked_sub(kept.len() as u32);
    if missing == Some(0) && newest == Some(summary.last_order()) {
        return Ok(kept);
    }
    let mut entries = read(games, category, &summary, missing.or(Some(0))).await?;
    if entries.last().is_some_and(|oldest| Some(oldest.key.order) > newest) {
        entries.extend(kept);
    } else {
        entries = read(games, category, &summary, None).await?;
    }
    games.put_bytes(&name(category), &pack(&entries))?;
    Ok(entries)
}

/// Those of the newest `count` games, or of all.
async fn read(
    games: &Games,
    category: Category,
    summary: &Summary,
    count: Option<u32>,
) -> Result<Vec<Entry>, StorageError> {
    let mut entries = Vec::new();
    let mut take = |row: Row| entries.extend(row.map(|record| Entry::of(&record, summary)));
    games.visit(Some(category), None, count, &mut take).await.map_err(cause)?;
    Ok(entries)
}
