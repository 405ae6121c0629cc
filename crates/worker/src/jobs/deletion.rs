//! Games out of the history, and back in. In between, the page holds them as a file.

use gloo_file::Blob;
use gloo_file::futures::read_as_bytes;
use ninesquare_database as database;
use ninesquare_engine::minesweeper::Layout;
use ninesquare_player::history::record::{Record, RecordKey};
use ninesquare_player::profile::daily_boards;
use ninesquare_player::storage::error::StorageError;
use ninesquare_player::storage::json::Stored;
use serde::{Deserialize, Serialize};

use crate::job::{Context, Job, Lane, Purpose};

/// Games for [`RestoreGames`]: a record a line. No games make no file.
pub(super) fn put_aside(records: &[Record]) -> Option<web_sys::Blob> {
    let lines: Vec<String> = records.iter().map(Stored::to_json).collect();
    (!lines.is_empty()).then(|| Blob::new(&lines.join("\n")[..]).into())
}

/// Deletes stored games. They come back as the job's file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DeleteGames(pub Vec<RecordKey>);

impl Job for DeleteGames {
    const PURPOSE: Purpose = Purpose::Deletion;
    const LANE: Lane = Lane::Transfer;
    const SILENCE_MS: u32 = 120_000;
    /// Their [daily boards](daily_boards).
    type Output = Result<Vec<Layout>, StorageError>;

    async fn run(self, context: &mut Context<'_>) -> Self::Output {
        let records =
            database::delete(&self.0, &mut |share| context.report((share * 100.0) as u8)).await?;
        context.files.extend(put_aside(&records));
        Ok(daily_boards(&records))
    }
}

/// Adds the games that a deletion or an import has put aside in the job's file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RestoreGames;

impl Job for RestoreGames {
    const PURPOSE: Purpose = Purpose::Import;
    const LANE: Lane = Lane::Transfer;
    const SILENCE_MS: u32 = 120_000;
    type Output = Result<(), StorageError>;

    async fn run(self, context: &mut Context<'_>) -> Self::Output {
        let file = Blob::from(context.files.pop().ok_or(StorageError::Damaged)?);
        let bytes = read_as_bytes(&file).await.or(Err(StorageError::Damaged))?;
        let records = String::from_utf8_lossy(&bytes).lines().flat_map(Record::from_json).collect();
        database::import(records, &[], &mut |share| context.report((share * 100.0) as u8))
            .await
            .map(drop)
    }
}
