//! Files in and out. The history goes straight between a file and the database, so the page stays
//! live however large it is.

use std::collections::HashSet;

use gloo_file::Blob;
use gloo_file::futures::read_as_bytes;
use ninesquare_database::{self as database, Games, Listing};
use ninesquare_player::game::id::GameId;
use ninesquare_player::history::record::RecordKey;
use ninesquare_player::history::{csv, record};
use ninesquare_player::inbox::{self, Arrival, InboxError};
use ninesquare_player::profile::Profile;
use ninesquare_player::storage::backup::{self, Backup, BackupError, MAX_BACKUP_BYTES};
use ninesquare_player::storage::error::StorageError;
use ninesquare_player::storage::json::Stored;
use serde::{Deserialize, Serialize};

use super::deletion::put_aside;
use crate::job::{Context, Job, Lane, Purpose};

/// Reading or writing the largest backup has steps that report nothing for many seconds.
const TRANSFER_SILENCE_MS: u32 = 60_000;
/// The share of an import's time that goes to reading the file, in percent.
const READING_PERCENT: f64 = 40.0;

/// Every key of the player's profile, with its text.
type Texts = Vec<(String, String)>;

/// Tells what was pasted, dropped or picked.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Identify {
    /// Its first [`inbox::HEAD_BYTES`].
    pub head: Vec<u8>,
    /// The address of the menu.
    pub site: String,
}

impl Job for Identify {
    const PURPOSE: Purpose = Purpose::Opening;
    type Output = Result<Arrival, InboxError>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        inbox::identify(&self.head, &self.site)
    }
}

/// Adds the history in the job's files to the database: all of it, or none.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ImportBackup(pub Texts);

/// What is left for the page to merge, since it alone can reach `localStorage`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    /// The finished games that were new.
    pub added: usize,
    /// Those that the history had already.
    pub known: usize,
    /// Those that had been deleted here. They were left out, and are the job's file.
    pub left_out: usize,
    /// The backup's settings, games in progress and scores.
    pub profile: Texts,
    /// The records of games that are in progress here, and were finished in the backup.
    pub ended: Vec<String>,
}

impl Job for ImportBackup {
    const PURPOSE: Purpose = Purpose::Import;
    const LANE: Lane = Lane::Transfer;
    const IS_LONG: bool = true;
    const SILENCE_MS: u32 = TRANSFER_SILENCE_MS;
    /// An error comes with the place of the file that it is about.
    type Output = Result<Imported, (Option<usize>, BackupError)>;

    async fn run(self, context: &mut Context<'_>) -> Self::Output {
        let files = std::mem::take(&mut context.files);
        let (count, mut parts) = (files.len() as f64, Vec::new());
        for (at, file) in files.into_iter().enumerate() {
            let mut report =
                |share: f64| context.report(((at as f64 + share) / count * READING_PERCENT) as u8);
            parts.push(read_backup(file.into(), &mut report).await.map_err(|it| (Some(at), it))?);
        }
        let mut backup =
            parts.into_iter().reduce(Backup::joined).ok_or((None, BackupError::Unreadable))?;

        let (own, total) = (Profile::in_memory(self.0), backup.history.len());
        let in_progress: Vec<GameId> = own.saves().iter().map(|save| save.id).collect();
        let stored = async { Games::open().await?.keys(None).await };
        let mut ended = stored.await.unwrap_or_default();
        let pending = own.pending();
        ended.extend(pending.iter().map(|record| record.key));
        let deleted = database::deleted().await.unwrap_or_default();
        ended.extend(&deleted);
        backup.drop_outdated(&in_progress, &ended);

        let deleted: HashSet<GameId> = deleted.iter().map(|key| key.id).collect();
        let left_out = backup.history.extract_if(.., |record| deleted.contains(&record.key.id));
        let left_out = Vec::from_iter(left_out);
        backup.profile.change_deck(|deck| _ = deck.remove_games(|game| deleted.contains(&game)));

        let ended = backup.history.iter().filter(|record| in_progress.contains(&record.key.id));
        let ended = ended.map(Stored::to_json).collect();
        let mut report =
            |it: f64| context.report((READING_PERCENT + it * (100.0 - READING_PERCENT)) as u8);
        let added = database::import(backup.history, &pending, &mut report).await;
        let added = added.map_err(|error| (None, error.into()))?;
        // The games are whole without their paths, so those that find no room are let go.
        let _ = database::import_paths(&backup.paths).await;
        context.files.extend(put_aside(&left_out));
        let (left_out, profile) = (left_out.len(), backup.profile.texts());
        Ok(Imported { added, known: total - added - left_out, left_out, profile, ended })
    }
}

async fn read_backup(file: Blob, progress: &mut dyn FnMut(f64)) -> Result<Backup, BackupError> {
    if file.size() > MAX_BACKUP_BYTES as u64 {
        return Err(BackupError::TooLarge);
    }
    Backup::read(&read_as_bytes(&file).await.or(Err(BackupError::Unreadable))?, progress)
}

/// Everything, as one file or as many as it takes for each to be imported. The answer is why the
/// database's games are not in them, if they are not.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExportBackup(pub Texts);

impl Job for ExportBackup {
    const PURPOSE: Purpose = Purpose::Export;
    const LANE: Lane = Lane::Transfer;
    const IS_LONG: bool = true;
    const SILENCE_MS: u32 = TRANSFER_SILENCE_MS;
    type Output = Option<StorageError>;

    async fn run(self, context: &mut Context<'_>) -> Self::Output {
        let profile = Profile::in_memory(self.0);
        let (Listing { records, unreadable }, error) = whole_history(&profile).await;
        context.report(50);
        let unreadable = unreadable.into_iter().map(|(text, _)| text).collect();
        let paths = database::all_paths().await.unwrap_or_default();
        let texts = backup::write(&profile, &records, unreadable, paths, MAX_BACKUP_BYTES);
        let file = |text: String| Blob::new_with_options(&text[..], Some("application/json"));
        context.files = texts.into_iter().map(|text| file(text).into()).collect();
        error
    }
}

/// The history, or those of its games that are named, as one CSV file.
/// The answer is as for [`ExportBackup`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExportCsv(pub Texts, pub Option<Vec<RecordKey>>);

impl Job for ExportCsv {
    const PURPOSE: Purpose = Purpose::Export;
    const LANE: Lane = Lane::Transfer;
    const IS_LONG: bool = true;
    const SILENCE_MS: u32 = TRANSFER_SILENCE_MS;
    type Output = Option<StorageError>;

    async fn run(self, context: &mut Context<'_>) -> Self::Output {
        let (listing, error) = whole_history(&Profile::in_memory(self.0)).await;
        context.report(50);
        let named: Option<HashSet<RecordKey>> = self.1.map(HashSet::from_iter);
        let is_wanted = |key| named.as_ref().is_none_or(|named| named.contains(&key));
        let table =
            csv::write_some(&listing.records, is_wanted).expect("each row has the header's fields");
        context.files = vec![Blob::new_with_options(&table[..], Some("text/csv")).into()];
        error
    }
}

/// Every finished game that can be reached, and why the database's can't be.
async fn whole_history(profile: &Profile) -> (Listing, Option<StorageError>) {
    let stored = async { Games::open().await?.list(None, None, None).await }.await;
    let error = stored.as_ref().err().copied();
    let mut listing = stored.unwrap_or_default();
    listing.records.extend(profile.pending());
    record::arrange(&mut listing.records);
    (listing, error)
}
