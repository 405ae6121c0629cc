//! Games from other programs.

use ninesquare_engine::minesweeper::replays::Mode;
use ninesquare_engine::minesweeper::{Action, CellId, Deal, Field, Game, Move};
use ninesquare_engine::testing;
use ninesquare_player::attempt::Request;
use ninesquare_player::game::assist::Assist;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::record::Import;
use ninesquare_player::history::record::{Ending, Record};
use ninesquare_player::history::summary::Summary;
use ninesquare_player::storage::json::{ReadError, Stored};
use ninesquare_player::trainer::study;

use crate::support::{DAILY, DEALT, Device, FIXED, fixture, read_replay, through_evf};

const BOARD: &str = "Width: 3\nHeight: 2\nBoard:\n00*\n000\n";
const FIRST_CLICK: &str = "0.00 lc (8 8)\n0.00 lr (8 8)\n";
/// A click beside the board, and then the one that wins.
const THE_REST: &str = "0.50 lc (90 8)\n0.60 lr (90 8)\n1.20 lc (40 24)\n1.25 lr (40 24)\n";

fn imported(events: &[&str]) -> Option<Record> {
    let file = BOARD.to_owned() + &events.concat();
    Import::record("第一局.rawvf", &read_replay(file.as_bytes()), 1_600_000_000_000)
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
    assert_eq!(through_evf(&record.to_save().unwrap().game, None, 0).key.id, record.key.id);
    let slower = imported(&[FIRST_CLICK, &THE_REST.replace("1.25", "1.26")]).unwrap();
    assert_ne!(slower.key.id, record.key.id);
}

#[test]
fn a_replay_that_opens_nothing_gives_no_record() {
    assert_eq!(imported(&["0.00 rc (8 8)\n0.00 rr (8 8)\n"]), None);
}

#[test]
fn each_mode_is_kept_and_has_records_of_its_own() {
    let game = imported(&[FIRST_CLICK, THE_REST]).unwrap().to_save().unwrap().game;
    let records = Mode::ALL.map(|mode| through_evf(&game, Some(mode), 1_600_000_000_000));
    for (record, mode) in records.iter().zip(Mode::ALL) {
        let category = record.category();
        assert_eq!(category.to_string().parse(), Ok(category));
        assert_eq!(Summary::of(category, &records).won, 1, "{category}");
        assert_eq!(Record::from_json(&record.to_json()).unwrap().mode(), Some(mode));
    }
    assert_eq!(records[7].category().to_string(), "imported/3x2x1/weak-no-guess");
    assert_eq!(records[7].to_json(), fixture("record-v1-import-mode.json"));
}

/// A loss on Expert's size, at a mine that a number shows.
fn blunder(mines: usize) -> Game {
    let (field, start) = (Field::new(30, 16, mines, Deal::Opening).unwrap(), CellId::new(255));
    let mut game = Game::on(field.scatter(Deal::Opening, start, &mut testing::rng(3)).unwrap());
    game.apply(Move { action: Action::Open, cell: start, at_ms: 0 });
    let cell = game.layout().unwrap().mines().next().unwrap();
    game.apply(Move { action: Action::Open, cell, at_ms: 900 });
    game
}

#[test]
fn a_loss_with_an_extra_mine_is_filed_under_its_level() {
    let category = |game: &Game, mode| through_evf(game, Some(mode), 0).category().to_string();
    let (lost, unfinished) = (blunder(100), blunder(100).rewound(1));
    assert_eq!(category(&lost, Mode::StrictNoGuess), "imported/30x16x99/strict-no-guess");
    assert_eq!(category(&lost, Mode::WeakNoGuess), "imported/30x16x99/weak-no-guess");
    assert_eq!(category(&lost, Mode::NoGuess), "imported/30x16x100/no-guess");
    assert_eq!(category(&unfinished, Mode::WeakNoGuess), "imported/30x16x100/weak-no-guess");
    assert_eq!(category(&blunder(130), Mode::WeakNoGuess), "imported/30x16x130/weak-no-guess");
}

#[test]
fn nothing_is_judged_in_a_game_whose_mines_moved() {
    for mode in Mode::ALL {
        let record = through_evf(&blunder(99), Some(mode), 0);
        let (has_drill, reading) = (!study::drills(&record).is_empty(), study::reading(&record));
        let is_judged = [record.avoidable.is_some(), has_drill, reading.is_some()];
        assert_eq!(is_judged, [(mode as u8) < 6; 3], "{mode:?}");
    }
}

#[test]
fn a_win_sets_no_record_if_it_had_help_or_its_time_is_in_doubt() {
    let best = |record: Record| {
        Summary::of(record.category(), &[record]).best_times.first().map(|best| best.value)
    };
    let with_header = |header: &str| {
        let file = [header, "\n", BOARD, FIRST_CLICK, THE_REST].concat();
        Import::record("game.rawvf", &read_replay(file.as_bytes()), 0).unwrap()
    };
    assert_eq!(best(with_header("Time: 1.25")), Some(1_250));
    for header in ["Time: 7.25", "Time: 7.25 s", "Mode: Lucky", "Mode: Cheat (hinted)"] {
        assert_eq!(best(with_header(header)), None, "{header}");
    }
    for headers in [["Time: 7.25", "Time: 1.25"], ["Time: 1.25", "Time: 7.25"]] {
        let device = Device::new();
        headers.into_iter().for_each(|header| device.add(vec![with_header(header)]));
        assert_eq!(Vec::from_iter(device.history().into_iter().map(best)), [Some(1_250)]);
    }
    let at_once = imported(&[FIRST_CLICK, "0.00 lc (40 24)\n0.00 lr (40 24)\n"]).unwrap();
    assert_eq!((at_once.ending, at_once.assists), (Ending::Won, Assist::DoubtfulTime.into()));

    // As an earlier release stored it.
    let unmarked = at_once.to_json().replace(r#"true,"assists":["doubtful-time"]"#, "false");
    assert_ne!(unmarked, at_once.to_json());
    assert_eq!(best(Record::from_json(&unmarked).unwrap()), None);
    let edited = fixture("record-v1-import.json").replace(":1250,", ":500,");
    assert_eq!(best(Record::from_json(&edited).and_then(Record::verified).unwrap()), Some(1_250));
}

#[test]
fn a_game_of_ours_has_the_mode_of_its_deal_unless_its_board_was_known() {
    let mode = |link: &str, is_retried: bool| {
        let mut tab = Device::new().begin(link);
        if is_retried {
            tab.confirm(Request::Retry);
        }
        tab.win();
        tab.device.history()[0].mode().unwrap()
    };
    let [opening, no_guess] =
        ["opening", "no-guess"].map(|it| format!("minesweeper?level=beginner&deal={it}"));
    assert_eq!(
        [DEALT, &opening, &no_guess, DAILY, FIXED].map(|link| mode(link, false)),
        [Mode::Standard, Mode::Opening, Mode::NoGuess, Mode::NoGuess, Mode::KnownBoard]
    );
    assert_eq!(mode(DEALT, true), Mode::KnownBoard);
}

#[test]
fn every_real_replay_opens_and_none_has_its_time_doubted() {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");
    let data = std::env::var("NINESQUARE_DATA").unwrap_or(beside.into());
    let Ok(files) = std::fs::read_dir(format!("{data}/replays")) else {
        return eprintln!("skipped: the reference data is not there");
    };
    let mut count = 0;
    for path in files.map(|file| file.unwrap().path()) {
        if !path.to_string_lossy().contains("made-board") {
            let record = Import::record("", &read_replay(&std::fs::read(&path).unwrap()), 0);
            assert!(!record.unwrap().assists.contains(Assist::DoubtfulTime), "{path:?}");
            count += 1;
        }
    }
    assert!(count > 40);
}
