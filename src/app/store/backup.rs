//! Everything in one JSON file, and the way back.

use super::json::{Json, Object, Read};
use super::noughts::SEATS;
use super::record::Entry;
use super::{Flaw, NoughtsSave, Save, Settings, Tally, local};
use crate::engine::minesweeper::formats::as_text;
use crate::engine::tictactoe::{Opponent, Status};

/// Room for some 150,000 games of Expert.
pub const MAX_BACKUP_BYTES: usize = 256 * 1024 * 1024;
const FORMAT: &str = "ninesquare-backup";

/// Why a file was not imported. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It has more than [`MAX_BACKUP_BYTES`].
    TooLarge,
    /// There is nothing in it.
    Empty,
    /// It is some other kind of file.
    Unknown,
    /// Its end is missing.
    CutShort,
    /// It is a backup, but no longer valid JSON.
    Syntax,
    /// A field of the file itself can't be read.
    File(Flaw),
    /// An item of this list, counted from 1, can't be read.
    Item { list: &'static str, number: usize, flaw: Flaw },
    /// The file is sound, but the database won't take its games.
    Store(super::Fault),
}

/// The finished games in a backup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: u32,
    /// Those that the history had already.
    pub known: u32,
}

/// The local values and `history` as a backup. The `unreadable` texts go along as they are, so that
/// an export before an erase loses nothing.
pub(super) fn write(history: &[Entry], unreadable: Vec<String>) -> String {
    let mut object = Object::new();
    object.text("format", &FORMAT).value("settings", &local::load_settings().write());
    let mut list = |name, items: &mut dyn Iterator<Item = String>| {
        let items: Vec<String> = items.collect();
        object.value(name, &format_args!("[\n{}\n]", items.join(",\n")));
    };
    list("saves", &mut local::saves().iter().map(Save::write));
    list("tic_tac_toe", &mut local::all_noughts().iter().map(NoughtsSave::write));
    list("tallies", &mut SEATS.into_iter().map(|seat| local::tally(seat).write(seat)));
    list("history", &mut history.iter().map(Entry::write));
    let unreadable = unreadable.into_iter().chain(local::unreadable());
    list("unreadable", &mut unreadable.map(|text| Json(text.into()).write()));
    object.finish() + "\n"
}

/// A backup, read in full before anything is changed.
#[derive(Debug, PartialEq)]
pub(super) struct Backup {
    settings: Settings,
    saves: Vec<Save>,
    noughts: Vec<NoughtsSave>,
    tallies: Vec<(Option<Opponent>, Tally)>,
    /// In the file's order. Each is to pass [`Backup::check`].
    pub history: Vec<Entry>,
}

impl Backup {
    pub fn read(bytes: &[u8]) -> Result<Backup, BackupError> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = as_text(bytes).ok_or(BackupError::Unknown)?;
        let text = text.trim_start_matches('\u{feff}').trim_ascii();
        let json = Json::parse(text).ok_or_else(|| why_no_json(text))?;
        if json.get("format").as_text().as_deref() != Some(FORMAT) {
            return Err(BackupError::Unknown);
        }
        json.current().map_err(BackupError::File)?;
        let settings = json.get("settings");
        let settings = settings.current().and_then(Settings::read);
        Ok(Backup {
            settings: settings.map_err(|flaw| BackupError::Item {
                list: "settings",
                number: 1,
                flaw,
            })?,
            saves: list(&json, "saves", Save::read)?,
            noughts: list(&json, "tic_tac_toe", NoughtsSave::read)?,
            tallies: list(&json, "tallies", Tally::read)?,
            history: list(&json, "history", Entry::read)?,
        })
    }

    /// Replays one game of the history, and sets its figures right. This is the slow part, so the
    /// caller paces it.
    pub fn check(&mut self, index: usize) -> Result<(), BackupError> {
        let error = |flaw| BackupError::Item { list: "history", number: index + 1, flaw };
        let entry = &mut self.history[index];
        *entry = entry.decode().map_err(error)?.with(std::mem::take(&mut entry.game));
        Ok(())
    }

    pub fn has_saves(&self) -> bool {
        !self.saves.is_empty()
    }

    /// Merges all but the history. What is on the device wins, unless it is older or untouched.
    pub fn merge_local(&self, has_ended: &dyn Fn(u64) -> bool) {
        let settings = local::load_settings();
        if settings.merged(self.settings) != settings {
            local::save_settings(&settings.merged(self.settings));
        }
        let here = local::saves();
        for save in &self.saves {
            let is_later = |own: &Save| own.id == save.id && own.touched_at >= save.touched_at;
            if !has_ended(save.id) && !here.iter().any(is_later) {
                local::put_save(save);
            }
        }
        for save in &self.noughts {
            let is_under_way = |save: &NoughtsSave| {
                !save.game.moves().is_empty() && save.game.status() == Status::Playing
            };
            let own = local::load_noughts(save.opponent);
            if own.is_none_or(|own| own.game.moves().is_empty() && is_under_way(save)) {
                local::put_noughts(save);
            }
        }
        for &(seat, tally) in &self.tallies {
            let own = local::tally(seat);
            if own.merged(tally) != own {
                local::put_tally(seat, own.merged(tally));
            }
        }
    }
}

fn list<T>(json: &Json, list: &'static str, read: Read<T>) -> Result<Vec<T>, BackupError> {
    let items = json.get(list).as_list().ok_or(BackupError::File(Flaw::Field(list)))?;
    let mut values = Vec::new();
    for (number, item) in (1..).zip(items) {
        let value = item.current().and_then(read);
        values.push(value.map_err(|flaw| BackupError::Item { list, number, flaw })?);
    }
    Ok(values)
}

fn why_no_json(text: &str) -> BackupError {
    let count = |wanted| text.bytes().filter(|&byte| byte == wanted).count();
    if text.is_empty() {
        BackupError::Empty
    } else if !text.as_bytes().windows(FORMAT.len()).any(|part| part == FORMAT.as_bytes()) {
        BackupError::Unknown
    } else if count(b'{') > count(b'}') {
        BackupError::CutShort
    } else {
        BackupError::Syntax
    }
}
