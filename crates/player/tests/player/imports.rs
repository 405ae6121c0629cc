//! Games from other programs.

use ninesquare_engine::minesweeper::replays::{Contents, Replay, read_file, write_evf};
use ninesquare_player::game::source::Category;
use ninesquare_player::history::record::Import;
use ninesquare_player::history::record::{Ending, Record};
use ninesquare_player::history::summary::Summary;
use ninesquare_player::storage::json::{ReadError, Stored};

use crate::support::fixture;

const BOARD: &str = "Width: 3\nHeight: 2\nBoard:\n00*\n000\n";
const FIRST_CLICK: &str = "0.00 lc (8 8)\n0.00 lr (8 8)\n";
/// A click beside the board, and then the one that wins.
const THE_REST: &str = "0.50 lc (90 8)\n0.60 lr (90 8)\n1.20 lc (40 24)\n1.25 lr (40 24)\n";

fn read(file: &[u8]) -> Replay {
    let Ok(Contents::Replay(replay)) = read_file(file) else { panic!("no replay") };
    *replay
}

fn imported(events: &[&str]) -> Option<Record> {
    let file = BOARD.to_owned() + &events.concat();
    Import::record("第一局.rawvf", &read(file.as_bytes()), 1_600_000_000_000)
}

#[test]
fn an_import_keeps_its_own_figures_through_a_backup() {
    let record = imported(&[FIRST_CLICK, THE_REST]).unwrap();
    assert_eq!((record.ending, record.score.time_ms, record.score.clicks), (Ending::Won, 1_250, 3));
    assert_eq!(record.to_save().unwrap().game.moves().len(), 2);
    let stored = Record::from_json(&fixture("record-v1-import.json")).and_then(Record::verified);
    assert_eq!(stored, Ok(record));

    let unfinished = imported(&[FIRST_CLICK, "4.00 mv (9 9)\n"]).unwrap();
    assert_eq!((unfinished.ending, unfinished.score.time_ms), (Ending::Abandoned, 4_000));
    assert_eq!(Record::from_json(&unfinished.to_json()).and_then(Record::verified), Ok(unfinished));
}

#[test]
fn imports_are_kept_apart_from_records_set_here() {
    let records = [imported(&[FIRST_CLICK, THE_REST]).unwrap()];
    assert_eq!(records[0].category().to_string(), "imported/3x2x1");
    assert_eq!(Summary::of(records[0].category(), &records).won, 1);
    assert_eq!(Summary::of(Category::Fixed, &records), Summary::default());
    let passed_off = records[0].to_json().replace("imported/3x2x1", "3x2x1/classic");
    assert_eq!(Record::from_json(&passed_off), Err(ReadError::Field("import".into())));
}

#[test]
fn a_game_has_one_id_in_every_format_and_under_any_name() {
    let record = imported(&[FIRST_CLICK, THE_REST]).unwrap();
    let evf = write_evf(&record.to_save().unwrap().game, &Default::default(), None, false).unwrap();
    assert_eq!(Import::record("other.evf", &read(&evf), 0).unwrap().key.id, record.key.id);
    let slower = imported(&[FIRST_CLICK, &THE_REST.replace("1.25", "1.26")]).unwrap();
    assert_ne!(slower.key.id, record.key.id);
}

#[test]
fn a_replay_that_opens_nothing_gives_no_record() {
    assert_eq!(imported(&["0.00 rc (8 8)\n0.00 rr (8 8)\n"]), None);
}
