//! The pointer's path through the latest games that were played here with a mouse.
//!
//! A path is kept apart from its game, under a checksum of the replay, so that a link to the game
//! finds it too. The oldest make way for new ones, and all of them for a game that has no room.

use std::collections::HashSet;

use crc::{CRC_64_XZ, Crc, NoTable};
use idb::{Error, KeyRange, TransactionMode};
use ninesquare_player::storage::backup::Paths;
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

/// Every path, for a backup.
pub async fn all_paths() -> Result<Paths, StorageError> {
    let (games, mut paths) = (Games::open().await?, Vec::new());
    for (name, _) in read_index(&games).await? {
        let path = games.bytes(&name).await?.and_then(|bytes| String::from_utf8(bytes).ok());
        paths.extend(path.map(|path| (name[INDEX.len()..].into(), path)));
    }
    Ok(paths)
}

/// Keeps the path of a game that has just ended.
pub async fn keep_path(replay: &str, path: &str) -> Result<(), StorageError> {
    let games = Games::begin(TransactionMode::ReadWrite).await.map_err(cause)?;
    let mut index = read_index(&games).await?;
    games.put_bytes(&name(replay), path.as_bytes())?;
    index.insert(0, (name(replay), path.len()));
    write_index(games, index).await
}

/// Keeps the paths of a backup, in the room that this device's own leave.
pub async fn import_paths(paths: &Paths) -> Result<(), StorageError> {
    if paths.is_empty() {
        return Ok(());
    }
    let games = Games::begin(TransactionMode::ReadWrite).await.map_err(cause)?;
    let mut index = read_index(&games).await?;
    for (checksum, path) in paths.iter().take(MOST_PATHS) {
        let name = [INDEX, checksum].concat();
        games.put_bytes(&name, path.as_bytes())?;
        index.push((name, path.len()));
    }
    write_index(games, index).await
}

async fn read_index(games: &Games) -> Result<Vec<(String, usize)>, StorageError> {
    let bytes = games.bytes(INDEX).await?.unwrap_or_default();
    let entry = |line: &str| {
        let (name, size) = line.split_once(':').filter(|it| it.0.starts_with(INDEX))?;
        Some((name.into(), size.parse().unwrap_or(MOST_BYTES)))
    };
    Ok(String::from_utf8_lossy(&bytes).lines().filter_map(entry).collect())
}

/// Commits the index, and removes the paths that are past the limits.
async fn write_index(games: Games, index: Vec<(String, usize)>) -> Result<(), StorageError> {
    let (mut seen, mut lines, mut bytes) = (HashSet::new(), String::new(), 0_usize);
    for (place, (name, size)) in index.iter().filter(|it| seen.insert(&it.0)).enumerate() {
        bytes = bytes.saturating_add(*size);
        if place < MOST_PATHS && bytes <= MOST_BYTES {
            lines += &format!("{name}:{size}\n");
        } else {
            games.remove_bytes(name)?;
        }
    }
    games.put_bytes(INDEX, lines.as_bytes())?;
    committed(games.rows.transaction()).await.map_err(cause)
}

pub(crate) async fn clear() -> Result<(), Error> {
    let games = Games::begin(TransactionMode::ReadWrite).await?;
    games.summaries.delete(KeyRange::bound(&INDEX.into(), &"path~".into(), None, None)?)?;
    committed(games.rows.transaction()).await
}
