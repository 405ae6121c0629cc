//! Export and import.

use super::*;
use crate::app::store::backup::{Backup, write};
use crate::app::store::{
    BackupError, Flaw, MAX_BACKUP_BYTES, Settings, Tally, Theme, csv, fuzz, local,
};
use crate::app::text::Lang;
use crate::engine::minesweeper::formats::GameError;
use crate::engine::tictactoe::Opponent;

const BACKUP: &str = include_str!("../../../../tests/fixtures/formats/backup-v1.json");

fn read(text: &str) -> Result<Backup, BackupError> {
    let mut backup = Backup::read(text.as_bytes())?;
    (0..backup.history.len()).try_for_each(|index| backup.check(index))?;
    Ok(backup)
}

/// Imports into this thread's storage, and exports again.
fn reexport(text: &str) -> String {
    let backup = read(text).unwrap();
    backup.merge_local(&|_| false);
    write(&backup.history, Vec::new())
}

#[test]
fn the_fixtures_keep_their_meaning() {
    assert_eq!(reexport(BACKUP), BACKUP);
    let table = include_str!("../../../../tests/fixtures/formats/history-v1.csv");
    assert!(csv::write(&read(BACKUP).unwrap().history).lines().eq(table.lines()));
}

#[test]
fn export_erase_and_import_give_equal_data_and_a_second_import_changes_nothing() {
    reexport(BACKUP);
    (0..30).for_each(|seed| local::put_save(&random_save(seed)));
    let history: Vec<Entry> = random_records(200).map(|record| record.encode()).collect();
    let exported = write(&history, Vec::new());
    local::erase();
    assert_eq!((local::saves(), local::load_settings()), (vec![], Settings::default()));
    assert_eq!(reexport(&exported), exported);
    fuzz::backup(exported.as_bytes());
}

#[test]
fn an_import_keeps_what_is_newer_or_chosen_on_the_device() {
    let older = json::read(SAVE, Save::read).unwrap();
    let save = Save { touched_at: older.touched_at + 1, elapsed_ms: 99_000, ..older };
    let classic = Some(Opponent::Classic);
    local::put_save(&save);
    local::put_tally(classic, Tally { won: 1, drawn: 7, lost: 0 });
    local::save_settings(&Settings { theme: Theme::Light, ..Settings::default() });
    reexport(BACKUP);
    assert_eq!(local::saves(), [save]);
    assert_eq!(local::tally(classic), Tally { won: 3, drawn: 7, lost: 1 });
    let settings = local::load_settings();
    assert_eq!((settings.theme, settings.deal), (Theme::Light, Deal::NoGuess));
}

#[test]
fn an_import_does_not_bring_back_a_game_that_has_ended_since() {
    read(BACKUP).unwrap().merge_local(&|id| id == 0xa1);
    assert_eq!(local::saves(), []);
}

#[test]
fn unreadable_values_are_exported_as_text_and_do_not_stop_an_import() {
    let odd = "{\"version\": \\ \n\u{1} 雷";
    let exported = write(&[], vec![odd.into()]);
    let list = json::Json::parse(&exported).unwrap().get("unreadable").as_list().unwrap();
    assert_eq!(list[0].as_text().as_deref(), Some(odd));
    assert!(read(&exported).is_ok());
}

#[test]
fn a_backup_may_be_reformatted_or_saved_in_another_encoding() {
    let value: serde_json::Value = serde_json::from_str(BACKUP).unwrap();
    let text = format!("\u{feff}{value:#}").replace('\n', "\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&text), read(BACKUP));
    assert_eq!(Backup::read(&utf16), read(BACKUP));
}

#[test]
fn a_backup_cut_anywhere_after_its_name_is_called_cut_short() {
    for length in BACKUP.find("\",").unwrap()..BACKUP.trim().len() {
        assert_eq!(read(&BACKUP[..length]), Err(BackupError::CutShort), "at {length}");
    }
}

#[test]
fn a_bad_backup_is_refused_for_its_cause() {
    let item = |list, number, name| BackupError::Item { list, number, flaw: Flaw::Field(name) };
    for (text, error) in [
        (" \n".into(), BackupError::Empty),
        ("[1, 2]".into(), BackupError::Unknown),
        ("ended_utc,level".into(), BackupError::Unknown),
        (BACKUP.replacen(',', ";", 1), BackupError::Syntax),
        (BACKUP.replacen(":1,", ":2,", 1), BackupError::File(Flaw::Newer)),
        (BACKUP.replace("history", "past"), BackupError::File(Flaw::Field("history"))),
        (BACKUP.replace("dark", "pink"), item("settings", 1, "theme")),
        (BACKUP.replace("\"won\":3", "\"won\":-3"), item("tallies", 2, "won")),
        (BACKUP.replace(":2500,", ":-1,"), item("history", 3, "time_ms")),
        (BACKUP.replace("5x4x3/classic", "expert/classic"), item("history", 3, "source")),
        (
            BACKUP.replace("WA\"", "\""),
            BackupError::Item { list: "history", number: 3, flaw: Flaw::Game(GameError::CutShort) },
        ),
    ] {
        assert_eq!(read(&text), Err(error));
    }
    assert_eq!(Backup::read(&vec![0; MAX_BACKUP_BYTES + 1]), Err(BackupError::TooLarge));
}

#[test]
fn edited_figures_are_set_right_from_the_game() {
    assert_eq!(
        reexport(&BACKUP.replace(":2500,", ":250,").replace("\"lost\",", "\"won\",")),
        BACKUP
    );
}

#[test]
fn the_message_names_the_item_and_the_field() {
    let error = read(&BACKUP.replace(":2500,", ":-1,")).unwrap_err();
    assert_eq!(
        error.describe(Lang::En),
        "Item 3 of “history” in the backup can't be read. Its “time_ms” is missing or wrong. \
         Nothing was imported."
    );
    assert_eq!(
        error.describe(Lang::Zh),
        "无法读取备份中“history”的第 3 项。其中的“time_ms”缺失或有误。没有导入任何内容。"
    );
}
