//! Everything in JSON files, and the way back.

use std::collections::{BTreeMap, HashSet};

use ninesquare_engine::minesweeper::formats::{FileError, as_text, is_intact};
use ninesquare_engine::minesweeper::replays::Pointer;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use thiserror::Error;

use crate::game::id::GameId;
use crate::history::record::{self, Ending, Record, RecordKey};
use crate::profile::{Profile, Section, Seen};
use crate::storage::error::StorageError;
use crate::storage::json::{self, ReadError, Stored};
use crate::tictactoe::LinkGames;
use crate::trainer::{Deck, Progress};

/// The largest file that is imported: room for some 150,000 games of Expert.
pub const MAX_BACKUP_BYTES: usize = 256 * 1024 * 1024;
const FORMAT: &str = "ninesquare-backup";

/// The mouse's paths through games, newest first: the checksum of a game's replay, and the text of
/// its [`Pointer`].
pub type Paths = Vec<(String, String)>;

/// Why a file was not imported. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum BackupError {
    /// It has more than [`MAX_BACKUP_BYTES`].
    #[error("the file is too large")]
    TooLarge,
    /// The browser could not read it.
    #[error("the file can't be read")]
    Unreadable,
    /// There is nothing in it.
    #[error("the file is empty")]
    Empty,
    /// It is some other kind of file.
    #[error("the file is no backup")]
    Unknown,
    /// It is text in UTF-16, with no byte-order mark to say so.
    #[error("the file is UTF-16 with no byte-order mark")]
    UnmarkedUtf16,
    /// Its end is missing.
    #[error("the backup is cut short")]
    CutShort,
    /// It is a backup, but no longer valid JSON.
    #[error("the backup is not valid JSON")]
    Syntax,
    /// A field of the file itself can't be read.
    #[error("the backup can't be read: {0}")]
    File(ReadError),
    /// An item of a list can't be read.
    #[error("item {number} of `{list}` can't be read: {error}")]
    Item {
        /// The list's name.
        list: String,
        /// Counted from 1.
        number: usize,
        /// What is wrong with it.
        error: ReadError,
    },
    /// The file is sound, but the database won't take its games.
    #[error(transparent)]
    Storage(#[from] StorageError),
}

/// The file. Each value has a version of its own, so each is read by itself.
#[derive(Serialize, Deserialize)]
struct File<Item> {
    version: u32,
    format: String,
    settings: Item,
    saves: Vec<Item>,
    tic_tac_toe: Vec<Item>,
    tallies: Vec<Item>,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<Item>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drills: Option<Item>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hunts: Option<Vec<Item>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    races: Option<Vec<Item>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    links: Option<Item>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<Item>,
    history: Vec<Item>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    paths: Paths,
    /// Damaged or newer values as they were, so that an export before an erase loses nothing.
    #[serde(default)]
    unreadable: Vec<String>,
    /// Those of them that are from the profile, and the keys of later releases, each by its key.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    carried: BTreeMap<String, String>,
}

/// Writes a profile and a history as files of at most `limit` bytes, each a backup by itself. The
/// first holds all but the history that there is no room for.
pub fn write(
    profile: &Profile,
    history: &[Record],
    mut unreadable: Vec<String>,
    paths: Paths,
    limit: usize,
) -> Vec<String> {
    let item = |text: String| RawValue::from_string(text).expect("a stored value is JSON");
    let carried = BTreeMap::from_iter(profile.unreadable());
    // One damaged game must not make the whole file one that an import refuses.
    let (intact, damaged): (Vec<&Record>, _) = history.iter().partition(|it| is_intact(&it.replay));
    unreadable.extend(damaged.into_iter().map(Record::to_json));
    unreadable
        .extend(carried.iter().filter(|it| Section::of(it.0).is_some()).map(|it| it.1.clone()));
    let (saves, matches, tallies) = (profile.saves(), profile.matches(), profile.tallies());
    let progress = profile.exported(Section::Progress, "", &profile.progress());
    let drills = profile.exported(Section::Drills, "", &profile.deck());
    let (hunts, races) = (profile.rivalries(), profile.all_series());
    let hunts = hunts.iter().map(|it| item(profile.exported(Section::Hunt, it.rival, it)));
    let races = races.iter().map(|it| item(profile.exported(Section::Race, it.key(), it)));
    let links = profile.exported(Section::Links, "", &profile.link_games());
    let seen = profile.exported(Section::Seen, "", &profile.seen());
    let mut file = File {
        version: json::VERSION,
        format: FORMAT.into(),
        settings: item(profile.exported(Section::Settings, "", &profile.settings())),
        saves: saves.iter().map(|it| item(profile.exported(Section::Save, it.id, it))).collect(),
        tic_tac_toe: matches
            .iter()
            .map(|it| item(profile.exported(Section::TicTacToe, it.rival, it)))
            .collect(),
        tallies: tallies
            .iter()
            .map(|it| item(profile.exported(Section::Tally, it.rival, it)))
            .collect(),
        progress: (progress != Progress::default().to_json()).then(|| item(progress)),
        drills: (drills != Deck::default().to_json()).then(|| item(drills)),
        hunts: Some(Vec::from_iter(hunts)).filter(|it| !it.is_empty()),
        races: Some(Vec::from_iter(races)).filter(|it| !it.is_empty()),
        links: (links != LinkGames::default().to_json()).then(|| item(links)),
        seen: (seen != Seen::default().to_json()).then(|| item(seen)),
        history: Vec::new(),
        paths,
        unreadable,
        carried,
    };
    let text = |file: &File<_>| serde_json::to_string(file).expect("a backup is JSON") + "\n";
    let (mut texts, mut length) = (Vec::new(), text(&file).len());
    for record in intact.into_iter().map(Record::to_json).map(item) {
        let added = record.get().len() + ",".len();
        if length + added > limit {
            texts.push(text(&file));
            (file.history, file.saves, file.drills, file.unreadable, file.carried) =
                Default::default();
            (file.hunts, file.races, file.links, file.seen, file.paths) = Default::default();
            length = text(&file).len();
        }
        length += added;
        file.history.push(record);
    }
    texts.push(text(&file));
    texts
}

/// A backup, read in full before anything is changed.
pub struct Backup {
    /// Its settings, games in progress, scores and training.
    pub profile: Profile,
    /// Its finished games, newest first.
    pub history: Vec<Record>,
    /// The mouse's paths through the latest of them.
    pub paths: Paths,
}

impl Backup {
    /// Reads a file and replays every game in it. `progress` is told the share that is done.
    pub fn read(bytes: &[u8], progress: &mut dyn FnMut(f64)) -> Result<Backup, BackupError> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = as_text(bytes).map_err(|error| match error {
            FileError::UnmarkedUtf16 => BackupError::UnmarkedUtf16,
            _ => BackupError::Unknown,
        })?;
        let file = read_file(text.trim_ascii())?;
        let mut profile = Profile::of_values(
            &read_item("settings", 0, file.settings, Ok)?,
            &read_list("saves", &file.saves)?,
            &read_list("tic_tac_toe", &file.tic_tac_toe)?,
            &read_list("tallies", &file.tallies)?,
        );
        profile.merge_trainer(
            read_optional("progress", file.progress)?,
            read_optional("drills", file.drills)?,
        );
        profile.merge_for_two(
            read_list("hunts", &file.hunts.unwrap_or_default())?,
            read_list("races", &file.races.unwrap_or_default())?,
            read_optional("links", file.links)?,
        );
        profile.merge_seen(read_optional("seen", file.seen)?);
        profile.merge(&Profile::in_memory(file.carried));
        // The release that wrote the file may have been too old for some of its games.
        let recovered = |text: &String| Record::from_json(text).and_then(Record::verified).ok();
        let mut history: Vec<Record> = file.unreadable.iter().filter_map(recovered).collect();
        for (index, item) in file.history.iter().enumerate() {
            let record = read_item("history", index, item, Record::verified)?;
            history.push(record.with_unknown_fields(item.get()));
            progress(index as f64 / file.history.len() as f64);
        }
        record::arrange(&mut history);
        profile.adopt_default_deal(&Vec::from_iter(history.iter().map(Record::category)));
        let is_damaged = |(checksum, path): &(String, String)| {
            u64::from_str_radix(checksum, 16).is_err() || path.parse::<Pointer>().is_err()
        };
        if let Some(index) = file.paths.iter().position(is_damaged) {
            let error = ReadError::Malformed;
            return Err(BackupError::Item { list: "paths".into(), number: index + 1, error });
        }
        Ok(Backup { profile, history, paths: file.paths })
    }

    /// This backup together with another part of it, or with another backup.
    pub fn joined(mut self, mut other: Backup) -> Backup {
        self.profile.merge(&other.profile);
        self.history.append(&mut other.history);
        self.paths.append(&mut other.paths);
        record::arrange(&mut self.history);
        let ended: HashSet<GameId> = self.history.iter().map(|record| record.key.id).collect();
        self.profile.drop_saves(|id| ended.contains(&id));
        self
    }

    /// Drops what this device has gone past: a game in progress that has ended here, and the
    /// abandoned copy of a game that was restored here. `ended` are the keys of its history.
    pub fn drop_outdated(&mut self, in_progress: &[GameId], ended: &[RecordKey]) {
        let ids: HashSet<GameId> = ended.iter().map(|key| key.id).collect();
        let keys: HashSet<&RecordKey> = ended.iter().collect();
        self.profile.drop_saves(|id| ids.contains(&id));
        self.history.retain(|Record { key, ending, .. }| {
            let is_here = in_progress.contains(&key.id) || ids.contains(&key.id);
            *ending != Ending::Abandoned || !is_here || keys.contains(key)
        });
    }
}

/// Whether a file is a backup, sound or not, by its text or the start of it.
pub fn is_backup(text: &str) -> bool {
    text.contains(&format!("\"{FORMAT}\""))
}

fn read_file(text: &str) -> Result<File<&RawValue>, BackupError> {
    #[derive(Deserialize)]
    struct Header {
        format: String,
    }
    match serde_json::from_str::<Header>(text) {
        _ if text.is_empty() => Err(BackupError::Empty),
        Ok(header) if header.format == FORMAT => {
            json::check_version(text).and_then(|()| parse(text)).map_err(BackupError::File)
        }
        Err(error) if error.is_eof() && text.contains(FORMAT) => Err(BackupError::CutShort),
        Err(error) if error.is_syntax() && text.contains(FORMAT) => Err(BackupError::Syntax),
        _ => Err(BackupError::Unknown),
    }
}

fn read_list<T: Stored>(list: &str, items: &[&RawValue]) -> Result<Vec<T>, BackupError> {
    items.iter().enumerate().map(|(index, item)| read_item(list, index, item, Ok)).collect()
}

fn read_optional<T: Stored + Default>(
    name: &str,
    item: Option<&RawValue>,
) -> Result<T, BackupError> {
    item.map_or(Ok(T::default()), |item| read_item(name, 0, item, Ok))
}

fn read_item<T: Stored>(
    list: &str,
    index: usize,
    item: &RawValue,
    check: fn(T) -> Result<T, ReadError>,
) -> Result<T, BackupError> {
    let fields = json::check_version(item.get()).and_then(|()| parse(item.get()));
    let value = fields.and_then(T::from_fields).and_then(check);
    value.map_err(|error| BackupError::Item { list: list.into(), number: index + 1, error })
}

/// Parses an object, and names the field that is wrong.
fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    let mut json = serde_json::Deserializer::from_str(text);
    serde_path_to_error::deserialize(&mut json).map_err(|error| {
        // A field that is missing has no path; serde's message quotes its name.
        let (message, path) = (error.inner().to_string(), error.path().iter().next());
        let name = path.map(ToString::to_string).or(message.split('`').nth(1).map(String::from));
        name.map_or(ReadError::Malformed, ReadError::Field)
    })
}
