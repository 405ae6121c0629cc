//! Adding games that may be in the history already, under other keys.

use idb::{Error, TransactionMode};
use ninesquare_player::game::source::Category;
use ninesquare_player::history::arrivals::{Arrivals, Changes};
use ninesquare_player::history::record::{Record, RecordKey};
use ninesquare_player::storage::error::StorageError;
use wasm_bindgen::JsValue;

use crate::connection::cause;
use crate::games::{Games, Row};
use crate::merge::{Added, conclude, stored_summary, write};

/// Adds the games that are neither stored nor `pending` in any form: all of them, or none.
/// `progress` is told the share that is written.
pub async fn import(
    records: Vec<Record>,
    pending: &[Record],
    progress: &mut dyn FnMut(f64),
) -> Result<Added, StorageError> {
    if records.is_empty() {
        return Ok(0);
    }
    let mut arrivals = Arrivals::new(records);
    pending.iter().for_each(|record| arrivals.meet(record));
    let games = Games::begin(TransactionMode::ReadWrite).await.map_err(cause)?;
    let written = async {
        meet_stored(&games, &mut arrivals).await.map_err(cause)?;
        let Changes { added, replaced } = arrivals.into_changes();
        remove(&games, &replaced).await?;
        Ok(write(&games, &added, progress).await?.saturating_sub(replaced.len()))
    };
    let written = written.await;
    conclude(games, written).await
}

/// The key of a game that is stored or `pending` in any form.
pub async fn find(record: Record, pending: &[Record]) -> Option<RecordKey> {
    let mut arrivals = Arrivals::new(vec![record]);
    pending.iter().for_each(|record| arrivals.meet(record));
    // With no database, a game is known only if it is pending.
    if let Ok(games) = Games::open().await {
        let _ = meet_stored(&games, &mut arrivals).await;
    }
    arrivals.known_as()
}

async fn meet_stored(games: &Games, arrivals: &mut Arrivals) -> Result<(), Error> {
    arrivals.meet_keys(games.keys_in(None, None).await?);
    for category in games.categories().await? {
        if arrivals.asks_for(category) {
            let mut meet = |row: Row| row.iter().for_each(|record| arrivals.meet(record));
            games.visit(Some(category), None, None, &mut meet).await?;
        }
    }
    Ok(())
}

/// Removes games, and sums their categories up afresh.
async fn remove(games: &Games, records: &[Record]) -> Result<(), StorageError> {
    let mut categories: Vec<Category> = Vec::new();
    for record in records {
        games.rows.delete(JsValue::from(record.key.to_string())).map_err(cause)?;
        if !categories.contains(&record.category()) {
            categories.push(record.category());
        }
    }
    for category in categories {
        games.summaries.delete(JsValue::from(category.to_string())).map_err(cause)?;
        stored_summary(games, category).await?;
    }
    Ok(())
}
