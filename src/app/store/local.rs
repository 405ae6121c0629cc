//! The values in `localStorage`. Each call reads or writes afresh, so other tabs are never undone.

use super::json::{self, Read};
use super::noughts::{SEATS, seat_key};
use super::record::{self, Entry};
use super::save::write_id;
use super::{NoughtsSave, Part, Save, Settings, Tally, slots};
use crate::engine::tictactoe::{Opponent, Value};

const SETTINGS: &str = "settings";
const SAVE: &str = "save:";
const NOUGHTS: &str = "tic-tac-toe:";
const TALLY: &str = "tally:";
const OUTBOX: &str = "outbox:";

/// The value at `key`, and the key to write it back to.
///
/// A value that can't be read is never overwritten: its successor goes beside it, with `+` after
/// the key. The player is told until there is a successor.
fn find<T>(key: &[&str], part: Part, read: Read<T>) -> (Option<T>, String) {
    let (mut key, mut flaw) = (key.concat(), None);
    while let Some(text) = slots::get(&key) {
        match json::read(&text, read) {
            Ok(value) => return (Some(value), key),
            Err(found) => flaw = Some(found),
        }
        key.push('+');
    }
    if let Some(flaw) = flaw {
        flaw.report(part);
    }
    (None, key)
}

/// Every readable value whose key begins with `start`.
fn all<T>(start: &str, part: Part, read: Read<T>) -> impl Iterator<Item = T> {
    slots::keys(start).into_iter().filter_map(move |key| {
        json::read(&slots::get(&key)?, read).map_err(|flaw| flaw.report(part)).ok()
    })
}

fn find_settings() -> (Option<Settings>, String) {
    find(&[SETTINGS], Part::Settings, Settings::read)
}

pub fn load_settings() -> Settings {
    find_settings().0.unwrap_or_default()
}

pub fn save_settings(settings: &Settings) {
    slots::set(&find_settings().1, &settings.write(), Part::Settings);
}

/// The games of Minesweeper in progress, the last played first.
pub fn saves() -> Vec<Save> {
    let mut saves: Vec<Save> = Vec::new();
    for save in all(SAVE, Part::Games, Save::read) {
        let order = |save: &Save| (save.touched_at, save.id);
        saves.insert(saves.partition_point(|other| order(other) > order(&save)), save);
    }
    saves
}

pub fn save_key(id: u64) -> String {
    [SAVE, &write_id(id)].concat()
}

pub fn put_save(save: &Save) {
    slots::set(&save_key(save.id), &save.write(), Part::Games);
}

pub fn remove_save(id: u64) {
    slots::remove(&save_key(id));
}

fn find_noughts(opponent: Option<Opponent>) -> (Option<NoughtsSave>, String) {
    find(&[NOUGHTS, seat_key(opponent)], Part::Games, NoughtsSave::read)
}

pub fn load_noughts(opponent: Option<Opponent>) -> Option<NoughtsSave> {
    find_noughts(opponent).0
}

/// The last game against each computer, and then that of two players.
pub fn all_noughts() -> Vec<NoughtsSave> {
    SEATS.into_iter().filter_map(load_noughts).collect()
}

pub fn put_noughts(save: &NoughtsSave) {
    slots::set(&find_noughts(save.opponent).1, &save.write(), Part::Games);
}

fn find_tally(opponent: Option<Opponent>) -> (Tally, String) {
    let (found, key) = find(&[TALLY, seat_key(opponent)], Part::Scores, Tally::read);
    (found.unwrap_or_default().1, key)
}

pub fn tally(opponent: Option<Opponent>) -> Tally {
    find_tally(opponent).0
}

pub(super) fn put_tally(opponent: Option<Opponent>, tally: Tally) {
    slots::set(&find_tally(opponent).1, &tally.write(opponent), Part::Scores);
}

/// Adds a result, for the player or for X, and gives the new tally.
pub fn count_result(opponent: Option<Opponent>, value: Value) -> Tally {
    let mut tally = tally(opponent);
    let count = match value {
        Value::Win => &mut tally.won,
        Value::Draw => &mut tally.drawn,
        Value::Loss => &mut tally.lost,
    };
    *count = count.saturating_add(1);
    put_tally(opponent, tally);
    tally
}

pub fn reset_two_player_tally() {
    put_tally(None, Tally::default());
}

/// The records that are not in the database yet, in key order.
pub(super) fn outbox() -> Vec<Entry> {
    let mut entries = Vec::new();
    all(OUTBOX, Part::History, Entry::read).for_each(|entry| record::insert(&mut entries, entry));
    entries
}

pub(super) fn post(entry: &Entry) {
    slots::set(&[OUTBOX, &entry.key()].concat(), &entry.write(), Part::History);
}

/// Takes a record out of the outbox, unless it has been given a verdict since it was read.
pub(super) fn delivered(entry: &Entry) {
    let key = [OUTBOX, &entry.key()].concat();
    if slots::get(&key).is_some_and(|text| json::read(&text, Entry::read).as_ref() == Ok(entry)) {
        slots::remove(&key);
    }
}

/// The texts that this version can't read.
pub(super) fn unreadable() -> Vec<String> {
    let kinds: [(&str, Read<()>); 5] = [
        (SETTINGS, |json| Settings::read(json).map(drop)),
        (SAVE, |json| Save::read(json).map(drop)),
        (NOUGHTS, |json| NoughtsSave::read(json).map(drop)),
        (TALLY, |json| Tally::read(json).map(drop)),
        (OUTBOX, |json| Entry::read(json).map(drop)),
    ];
    let mut texts = Vec::new();
    for (start, read) in kinds {
        for key in slots::keys(start) {
            texts.extend(slots::get(&key).filter(|text| json::read(text, read).is_err()));
        }
    }
    texts
}

pub(super) fn erase() {
    slots::keys("").iter().for_each(|key| slots::remove(key));
}
