//! Writing and reading a backup.

use ninesquare_engine::minesweeper::formats::GameError;
use ninesquare_player::history::csv;
use ninesquare_player::profile::Profile;
use ninesquare_player::storage::backup::{self, Backup, BackupError, MAX_BACKUP_BYTES};
use ninesquare_player::storage::json::{ReadError, Stored};
use serde_json::{Value, json};

use crate::support::{Device, fixture, random_records, random_saves, read_backup, sample_record};

fn sample() -> String {
    fixture("backup-v1.json")
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Imports into an empty device, and exports again.
fn reexported(text: &str) -> Value {
    let device = Device::new();
    device.import(text);
    parsed(&device.export())
}

/// The sample as it is exported now: its settings also say which default deal they know of.
fn migrated() -> serde_json::Value {
    let mut file = parsed(&sample());
    file["settings"]["default_deal"] = "no-guess".into();
    file
}

#[test]
fn the_fixtures_keep_their_meaning() {
    assert_eq!(reexported(&sample()), migrated());
    let table = csv::write(&read_backup(&sample()).unwrap().history).unwrap();
    let (lines, released) = (str::from_utf8(&table).unwrap().lines(), fixture("history-v1.csv"));
    assert_eq!(Vec::from_iter(lines.clone()).join("\n"), fixture("history-v2.csv"));
    assert!(lines.zip(released.lines()).all(|(line, old)| line.starts_with(&format!("{old},"))));
}

#[test]
fn export_erase_and_import_give_equal_data_and_a_second_import_changes_nothing() {
    let device = Device::new();
    let mut profile = device.profile();
    device.import(&sample());
    random_saves(60).into_iter().for_each(|save| drop(profile.prepare(save, 1)));
    random_records(200).iter().for_each(|record| profile.post(record));
    let exported = device.export();
    profile.erase();
    assert_eq!(profile.texts(), []);

    let erased = Device::new();
    for _ in 0..2 {
        erased.import(&exported);
        assert_eq!(erased.export(), exported);
    }
}

#[test]
fn a_history_past_the_limit_is_split_into_files_that_can_each_be_imported() {
    let (device, other, limit) = (Device::new(), Device::seeded(1), 5_000);
    device.import(&sample());
    random_records(200).iter().for_each(|record| device.profile().post(record));
    let files = backup::write(&device.profile(), &device.history(), Vec::new(), Vec::new(), limit);
    assert!(files.len() > 5 && files.iter().all(|file| file.len() <= limit));
    files.iter().rev().for_each(|file| other.import(file));
    assert_eq!(other.export(), device.export());
}

#[test]
fn the_mouses_paths_go_out_and_come_back() {
    let (text, profile) = (fixture("backup-v1-paths.json"), Profile::in_memory([]));
    let paths = read_backup(&text).unwrap().paths;
    assert_eq!(paths, [("00c0ffee00c0ffee".into(), fixture("pointer-v1.txt"))]);
    let file = backup::write(&profile, &[], Vec::new(), paths, MAX_BACKUP_BYTES).remove(0);
    assert_eq!(parsed(&file)["paths"], parsed(&text)["paths"]);
    let error = BackupError::Item { list: "paths".into(), number: 1, error: ReadError::Malformed };
    for sound in ["c0ffee", "AREIKIMy"] {
        assert_eq!(read_backup(&text.replace(sound, "?")).err(), Some(error.clone()));
    }
}

#[test]
fn reading_a_backup_reports_its_progress() {
    let mut shares = Vec::new();
    Backup::read(sample().as_bytes(), &mut |share| shares.push(share)).unwrap();
    assert_eq!(shares, [0.0, 0.2, 0.4, 0.6, 0.8]);
}

#[test]
fn unreadable_values_are_exported_as_text_and_do_not_stop_an_import() {
    let (odd, mut damaged) = ("{\"version\": \\ \n\u{1} 雷", sample_record());
    damaged.replay.pop();
    let texts = json!([odd, damaged.to_json(), "null"]);
    let profile = Profile::in_memory([("save:1".into(), "null".into())]);
    let file = backup::write(&profile, &[damaged], vec![odd.into()], Vec::new(), MAX_BACKUP_BYTES)
        .remove(0);
    assert_eq!(parsed(&file)["unreadable"], texts);
    assert_eq!(read_backup(&file).unwrap().history, []);
}

#[test]
fn a_backup_may_be_reformatted_or_saved_in_another_encoding() {
    let text = format!("\u{feff}{:#}", parsed(&sample())).replace('\n', "\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let contents = |bytes: &[u8]| {
        let backup = Backup::read(bytes, &mut |_| {}).unwrap();
        (backup.profile.texts(), backup.history)
    };
    assert_eq!(contents(text.as_bytes()), contents(sample().as_bytes()));
    assert_eq!(contents(&utf16), contents(sample().as_bytes()));
    assert_eq!(Backup::read(&utf16[2..], &mut |_| {}).err(), Some(BackupError::UnmarkedUtf16));
}

#[test]
fn a_backup_cut_anywhere_after_its_name_is_called_cut_short() {
    let text = sample();
    for length in text.find("\",").unwrap()..text.len() {
        assert_eq!(read_backup(&text[..length]).err(), Some(BackupError::CutShort), "at {length}");
    }
}

#[test]
fn a_bad_backup_is_refused_for_its_cause() {
    let field = |name: &str| ReadError::Field(name.into());
    let item = |list: &str, number, error| BackupError::Item { list: list.into(), number, error };
    let good = sample();
    for (text, error) in [
        (" \n".into(), BackupError::Empty),
        ("[1, 2]".into(), BackupError::Unknown),
        ("ended_utc,level".into(), BackupError::Unknown),
        (good.replacen(',', ";", 1), BackupError::Syntax),
        (good.replacen(":1,", ":2,", 1), BackupError::File(ReadError::Newer)),
        (good.replace("history", "past"), BackupError::File(field("history"))),
        (good.replace("dark", "pink"), item("settings", 1, field("theme"))),
        (good.replace("\"won\":3", "\"won\":-3"), item("tallies", 2, field("won"))),
        (good.replace(":2500,", ":-1,"), item("history", 3, field("time_ms"))),
        (good.replace("5x4x3/classic", "expert/classic"), item("history", 3, field("source"))),
        (good.replace("WA\"", "\""), item("history", 3, ReadError::Game(GameError::CutShort))),
    ] {
        assert_eq!(read_backup(&text).err(), Some(error));
    }
    let too_large = Backup::read(&vec![0; MAX_BACKUP_BYTES + 1], &mut |_| {});
    assert_eq!(too_large.err(), Some(BackupError::TooLarge));
}

#[test]
fn edited_figures_are_set_right_from_the_game() {
    let edited = sample().replace(":2500,", ":250,").replace("\"lost\",", "\"won\",");
    assert_eq!(reexported(&edited), migrated());
}
