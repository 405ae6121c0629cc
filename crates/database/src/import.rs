//! Adding games that may be in the history already, under other keys.

use idb::{Error, TransactionMode};
use ninesquare_player::history::arrivals::{Arrivals, Changes};
use ninesquare_player::history::record::{Record, RecordKey};
use ninesquare_player::storage::error::StorageError;

use crate::connection::cause;
use crate::deletion::{remove, revive};
use crate::games::{Games, Row};
use crate::logbook::all_entries;
use crate::merge::{Added, conclude, write};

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
        revive(&games, &added).await?;
        let written = write(&games, &added, progress).await?;
        // The page would have to read every game for it.
        all_entries(&games).await?;
        Ok(written.saturating_sub(replaced.len()))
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
    for key in arrivals.meet_keys(games.keys_in(None, None).await?) {
        games.get(key).await.into_iter().flatten().for_each(|record| arrivals.meet(&record));
    }
    for category in games.categories().await? {
        if arrivals.asks_for(category) {
            let mut meet = |row: Row| row.iter().for_each(|record| arrivals.meet(record));
            games.visit(Some(category), None, None, &mut meet).await?;
        }
    }
    Ok(())
}
