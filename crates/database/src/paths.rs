//! The pointer's path through the latest games that were played here with a mouse.
//!
//! A path is kept apart from its game, under a checksum of the replay, so that a link to the game
//! finds it too. The oldest make way for new ones, and all of them for a game that has no room.

use crc::{CRC_64_XZ, Crc, NoTable};
use idb::{Error, KeyRange, TransactionMode};
use ninesquare_player::storage::error::StorageError;

use crate::connection::{cause, committed};
use crate::games::Games;

const MOST_BYTES: usize = 8 << 20;
const MOST_PATHS: usize = 1_000;
/// Each path's name and size, one a line, the newest first. Every name begins with it too.
const INDEX: &str = "path ";

fn name(replay: &str) -> String {
    format!("{INDEX}{:016x}", Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(replay.as_bytes()))
}

/// The path of a game, as text, if it is still kept.
pub async fn path(replay: &str) -> Option<String> {
    String::from_utf8(Games::open().await.ok()?.bytes(&name(replay)).await.ok()??).ok()
}

/// Keeps the path of a game that has just ended.
pub async fn keep_path(replay: &str, path: &str) -> Result<(), StorageError> {
    let games = Games::begin(TransactionMode::ReadWrite).await.map_err(cause)?;
    let (older, own) = (games.bytes(INDEX).await?.unwrap_or_default(), name(replay));
    let (mut index, mut bytes) = (format!("{own}:{}\n", path.len()), path.len());
    for (place, line) in (1..).zip(String::from_utf8_lossy(&older).lines()) {
        let Some((name, size)) = line.split_once(':').filter(|it| it.0.starts_with(INDEX)) else {
            continue;
        };
        bytes = bytes.saturating_add(size.parse().unwrap_or(MOST_BYTES));
        if place < MOST_PATHS && bytes <= MOST_BYTES {
            index.extend([line, "\n"]);
        } else {
            games.remove_bytes(name)?;
        }
    }
    games.put_bytes(&own, path.as_bytes())?;
    games.put_bytes(INDEX, index.as_bytes())?;
    committed(games.rows.transaction()).await.map_err(cause)
}

pub(crate) async fn clear() -> Result<(), Error> {
    let games = Games::begin(TransactionMode::ReadWrite).await?;
    games.summaries.delete(KeyRange::bound(&INDEX.into(), &"path~".into(), None, None)?)?;
    committed(games.rows.transaction()).await
}
