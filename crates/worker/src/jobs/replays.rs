//! Other programs' replays, in and out.

use gloo_file::Blob;
use gloo_file::futures::read_as_bytes;
use ninesquare_database as database;
use ninesquare_engine::minesweeper::formats::{as_text, decode_game};
use ninesquare_engine::minesweeper::replays::{
    Contents, MAX_FILE_BYTES, Mode, ReadError, Replay, StartTime, read_file, write_evf,
};
use ninesquare_player::history::record::{Import, Record, RecordKey};
use ninesquare_player::inbox::is_mvr;
use ninesquare_player::storage::backup::is_backup;
use ninesquare_player::storage::error::StorageError;
use ninesquare_player::storage::json::Stored;
use serde::{Deserialize, Serialize};

use crate::job::{Context, Job, Lane, Purpose};

/// The share of an import's time that goes to reading the files, in percent.
const READING_PERCENT: usize = 90;

/// Adds the games in the job's files to the database: all that can be read, or none.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ImportReplays {
    /// Each file's name, and when it was last changed.
    pub files: Vec<(String, u64)>,
    /// The records, as JSON, that are on their way to the database.
    pub pending: Vec<String>,
    /// Whether a lone replay is only opened, and not added.
    pub opens_one: bool,
}

/// Why a file gave no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The browser could not read it.
    Unreadable,
    /// It is no replay that can be played.
    Read(ReadError),
    /// It is a board with no moves.
    Board,
    /// It is a backup, among other files.
    Backup,
    /// It is Minesweeper X's, whose format is not read.
    Mvr,
    /// Its game opened no cell.
    Unplayed,
}

/// What became of many files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportReport {
    /// The games that were new.
    pub added: usize,
    /// Those that the history had already, or that came twice.
    pub known: usize,
    /// The name of each file that gave no game.
    pub refused: Vec<(String, Refusal)>,
}

/// The answer to [`ImportReplays`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum ImportOutcome {
    /// The lone replay, as a record's JSON.
    Opened(String),
    /// The lone replay is this game of the history.
    Known(RecordKey),
    /// The games were added.
    Added(ImportReport),
    /// Every file is a backup, or a part of one.
    Backups,
    /// There are several files, and each is a board.
    Boards,
}

impl Job for ImportReplays {
    const PURPOSE: Purpose = Purpose::Import;
    const LANE: Lane = Lane::Transfer;
    const IS_LONG: bool = true;
    const SILENCE_MS: u32 = 120_000;
    type Output = Result<ImportOutcome, StorageError>;

    async fn run(self, context: &mut Context<'_>) -> Self::Output {
        let (files, mut batch) = (std::mem::take(&mut context.files), Batch::default());
        let count = files.len();
        for (done, ((name, changed_at), file)) in self.files.into_iter().zip(files).enumerate() {
            // One byte past the limit is enough for the reader to refuse the file.
            let start = Blob::from(file).slice(0, MAX_FILE_BYTES as u64 + 1);
            match read_as_bytes(&start).await {
                Ok(bytes) => batch.read(name, &bytes, changed_at),
                Err(_) => batch.refused.push((name, Refusal::Unreadable)),
            }
            context.report((done * READING_PERCENT / count) as u8);
        }
        let Batch { records, refused } = batch;
        let all_are = |kind| records.is_empty() && refused.iter().all(|(_, it)| *it == kind);
        if !refused.is_empty() && all_are(Refusal::Backup) {
            return Ok(ImportOutcome::Backups);
        } else if refused.len() > 1 && all_are(Refusal::Board) {
            return Ok(ImportOutcome::Boards);
        }

        let pending: Vec<Record> =
            self.pending.iter().flat_map(|it| Record::from_json(it)).collect();
        if let ([record], [], true) = (&records[..], &refused[..], self.opens_one && count == 1) {
            let find = async || database::find(record.clone(), &pending).await;
            let Some(known) = find().await else {
                return Ok(ImportOutcome::Opened(record.to_json()));
            };
            // The file may tell more than the copy that is kept, and then takes its place.
            let _ = database::import(vec![record.clone()], &pending, &mut |_| {}).await;
            return Ok(ImportOutcome::Known(find().await.unwrap_or(known)));
        }
        let (read, rest) = (records.len(), (100 - READING_PERCENT) as f64);
        let mut report = |share: f64| context.report(READING_PERCENT as u8 + (share * rest) as u8);
        let added = database::import(records, &pending, &mut report).await?;
        Ok(ImportOutcome::Added(ImportReport { added, known: read - added, refused }))
    }
}

#[derive(Default)]
struct Batch {
    records: Vec<Record>,
    refused: Vec<(String, Refusal)>,
}

impl Batch {
    fn read(&mut self, name: String, bytes: &[u8], changed_at: u64) {
        let record = match read_file(bytes) {
            Ok(Contents::Replay(replay)) => {
                let ended_at = ended_at(&replay).unwrap_or(changed_at);
                // A date in the future would put every later game out of order.
                let ended_at = ended_at.min(js_sys::Date::now() as u64);
                Import::record(&name, &replay, ended_at).ok_or(Refusal::Unplayed)
            }
            Ok(Contents::Set(entries)) => {
                return entries
                    .into_iter()
                    .for_each(|it| self.read(it.name, &it.bytes, changed_at));
            }
            _ if as_text(bytes).is_ok_and(|text| is_backup(&text)) => Err(Refusal::Backup),
            Ok(_) => Err(Refusal::Board),
            Err(_) if is_mvr(&name) => Err(Refusal::Mvr),
            Err(error) => Err(Refusal::Read(error)),
        };
        match record {
            Ok(record) => self.records.push(record),
            Err(refusal) => self.refused.push((name, refusal)),
        }
    }
}

/// A time with no zone is taken to be in this device's.
fn ended_at(replay: &Replay) -> Option<u64> {
    let started = replay.started?;
    let in_utc = |local: u64, moment: u64| {
        let minutes = js_sys::Date::new(&(moment as f64).into()).get_timezone_offset();
        local.saturating_add_signed(minutes as i64 * 60_000)
    };
    let started = match started {
        // The first answer is an hour out if the clocks change within the zone's offset of it.
        StartTime::Local(ms) => in_utc(ms, in_utc(ms, ms)),
        StartTime::Utc(ms) => ms,
    };
    Some(started + u64::from(replay.time_ms))
}

/// A game as an EVF file; `None` if its mines were never laid.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WriteEvf {
    /// The game.
    pub replay: String,
    /// The pointer's path as text, or nothing.
    pub pointer: String,
    /// When the game began, if that is known.
    pub started_at: Option<u64>,
    /// How it was dealt, if that is known.
    pub mode: Option<Mode>,
    /// Whether it had help.
    pub assisted: bool,
}

impl Job for WriteEvf {
    const PURPOSE: Purpose = Purpose::Export;
    type Output = Option<Vec<u8>>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        let (game, pointer) = (decode_game(&self.replay).ok()?, self.pointer.parse());
        let started = self.started_at.map(StartTime::Utc);
        write_evf(&game, &pointer.unwrap_or_default(), started, self.mode, self.assisted)
    }
}
