//! Each stored value: its fixture, and its round trip.

use std::cmp::Reverse;

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::formats::GameError;
use ninesquare_engine::minesweeper::{CellId, Deal, Field, Score};
use ninesquare_engine::testing;
use ninesquare_engine::tictactoe::Opponent;
use ninesquare_player::game::assist::Assist;
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::{Challenge, Save};
use ninesquare_player::game::source::{Category, Source};
use ninesquare_player::history::record::{Ending, Record};
use ninesquare_player::history::summary::Summary;
use ninesquare_player::profile::{Profile, Section, Store};
use ninesquare_player::settings::language::Language;
use ninesquare_player::settings::{CellSize, Settings, Theme};
use ninesquare_player::storage::json::{ReadError, Stored};
use ninesquare_player::tictactoe::{Event, Match, Rival, Tally};
use serde_json::Value;
use strum::VariantArray;

use crate::support::{DEALT, Device, fixture, random_records, random_saves};

/// Reads a fixture, which must be written again exactly as it is.
fn read<T: Stored>(name: &str) -> T {
    let value = T::from_json(&fixture(name)).unwrap();
    assert_eq!(value.to_json(), fixture(name));
    value
}

fn squares(game: &Match) -> Vec<usize> {
    game.game.moves()
}

#[test]
fn the_settings_fixture_keeps_its_meaning() {
    let settings = Settings {
        language: Some(Language::Zh),
        theme: Theme::Dark,
        cell_size: CellSize::Large,
        questions: true,
        click_chords: false,
        letter_keys: false,
        long_press_ms: 500,
        turn_board: false,
        deal: Deal::NoGuess,
        default_deal: Deal::Classic,
        opponent: Opponent::Perfect,
        ultimate_opponent: Default::default(),
        computer_first: true,
        custom: Field::new(12, 8, 15, Deal::Classic).unwrap(),
        ..Settings::default()
    };
    assert_eq!(Settings::from_json(&fixture("settings-v1.json")), Ok(settings));
    assert_eq!(settings.to_json(), fixture("settings-v1.json"));
}

#[test]
fn every_choice_of_setting_comes_back() {
    let device = Device::new();
    for (&theme, &cell_size) in Theme::VARIANTS.iter().cycle().zip(CellSize::VARIANTS) {
        let settings = Settings { theme, cell_size, ..Settings::default() };
        device.profile().choose_settings(&settings);
        assert_eq!(device.profile().settings(), settings);
    }
}

#[test]
fn a_missing_setting_has_its_default_and_an_unknown_one_is_ignored() {
    let read = Settings::from_json(
        r#"{"version":1,"theme":"light","default_deal":"no-guess","unheard_of":true}"#,
    );
    assert_eq!(read, Ok(Settings { theme: Theme::Light, ..Settings::default() }));
}

#[test]
fn the_game_fixtures_keep_their_meaning() {
    let save: Save = read("save-v1.json");
    assert_eq!((save.source, save.start), (Source::Fixed, Some(CellId::new(4))));
    assert_eq!((save.id, save.elapsed_ms, save.game.moves().len()), (GameId(0xa1), 65_000, 5));

    let record: Record = read("record-v1.json");
    assert_eq!((record.ending, record.avoidable), (Ending::Lost, Some(true)));
    assert_eq!(record.score, Score { time_ms: 2_500, bbbv: 4, solved: 1, clicks: 2 });
    assert_eq!(record.key.to_string(), "e5d5813ddff-00000000000000b1");
    assert_eq!(record.clone().verified(), Ok(record));

    let game: Match = read("tic-tac-toe-v1.json");
    assert_eq!((game.rival, squares(&game)), (Rival::Friend, vec![4, 0, 8]));

    let rival = Rival::Computer(Opponent::Classic);
    assert_eq!(read::<Tally>("tally-v1.json"), Tally { rival, won: 3, drawn: 2, lost: 1 });
}

#[test]
fn the_fixtures_with_optional_fields_keep_their_meaning() {
    let save: Save = read("save-v1-challenge.json");
    assert_eq!((save.assists, save.undone, save.progress()), (Assist::Undo | Assist::Known, 2, 7));
    assert_eq!(save.challenge, Some(Challenge { time_ms: 12_340, assists: Assist::Hint.into() }));

    let record: Record = read("record-v1-order.json");
    assert_eq!(record.assists, Assist::Hint | Assist::Odds);
    assert_eq!((record.ended_at, record.key.order), (1_798_110_000_000, 1_798_113_600_001));
    assert_eq!(record.key.to_string(), "e5d5813ddfe-00000000000000b6");

    let mut game: Match = read("tic-tac-toe-v1-given-up.json");
    assert!(game.computer_first);
    Device::new().profile().play_match(&mut game, Event::Restore);
    assert_eq!((squares(&game), game.computer_first), (vec![0, 4], false));
}

#[test]
fn help_of_no_kind_or_an_unknown_one_is_still_help() {
    for fields in [r#""assisted":true"#, r#""assisted":true,"assists":["oracle"]"#] {
        let text = fixture("save-v1.json").replace(r#""assisted":false"#, fields);
        let save = Save::from_json(&text).unwrap();
        assert_eq!(save.assists, Assist::Other);
        assert_eq!(Save::from_json(&save.to_json()), Ok(save));
    }
}

#[test]
fn the_given_up_fixture_counts_as_abandoned_and_can_be_restored() {
    let profile =
        Profile::in_memory([("given-up:00000000000000a1".into(), fixture("given-up-v1.json"))]);
    let (record, save) = (profile.pending().remove(0), read::<Save>("save-v1.json"));
    assert_eq!((record.ending, record.ended_at), (Ending::Abandoned, 1_798_187_460_000));
    assert_eq!(record.key.order, 1_798_187_470_000);
    assert_eq!(profile.restorable(&save), Some(save));
}

#[test]
fn the_order_fixture_puts_the_next_game_after_it() {
    let mut device = Device::new();
    device.set("order", &fixture("order-v1.json")).unwrap();
    device.begin(DEALT).lose();
    assert_eq!(device.history()[0].key.order, 1_830_000_000_001);
}

#[test]
fn the_chosen_fixture_shields_its_settings_from_an_import() {
    let mut profile = Profile::in_memory([("chosen".into(), fixture("chosen-v1.json"))]);
    profile.merge(&Profile::in_memory([("settings".into(), fixture("settings-v1.json"))]));
    let Settings { theme, language, questions, .. } = profile.settings();
    assert_eq!((theme, language, questions), (Theme::Auto, None, true));
}

#[test]
fn all_that_the_first_release_left_in_a_browser_opens() {
    let file: Value = serde_json::from_str(&fixture("browser-storage-v1.json")).unwrap();
    let list = |pointer| file.pointer(pointer).unwrap().as_array().unwrap().iter();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let texts = list("/storage/localStorage")
        .map(|it| (text(&it["name"]).replace("ninesquare:", ""), text(&it["value"])));
    assert!(texts.clone().all(|(key, _)| Section::of(&key).is_some() || key == "mirror"));
    let profile = Profile::in_memory(texts);

    let mut pictures = Vec::from_iter(profile.saves().iter().map(|it| testing::picture(&it.game)));
    pictures.reverse();
    let drawn = |rows: &Value| Vec::from_iter(rows.as_array().unwrap().iter().map(text)).join("\n");
    assert_eq!(pictures, Vec::from_iter(list("/pictures").map(drawn)));
    assert_eq!(Vec::from_iter(profile.matches().iter().map(squares)), [&[0, 4][..], &[4, 0, 8]]);
    assert_eq!((profile.tally(Rival::Friend).won, profile.settings().theme), (1, Theme::Dark));
    assert_eq!(profile.errors(), []);

    let history = Vec::from_iter(list("/storage/indexedDB/0/stores/0/records").map(|row| {
        let record = Record::from_json(&text(&row["value"]["record"])).unwrap();
        assert_eq!(record.key.to_string(), text(&row["key"]));
        assert_eq!(record.clone().verified().as_ref(), Ok(&record));
        record
    }));
    let custom = Summary::of("4x3x9/classic".parse().unwrap(), &history);
    assert_eq!((custom.played, custom.won, custom.assisted), (3, 1, 1));
    let new_year = Date::new(2027, 1, 1).unwrap();
    assert_eq!(Summary::of(Category::Daily, &history).daily_streak(new_year, false), 1);
}

#[test]
fn saves_come_back_side_by_side_with_the_last_played_first() {
    let (device, mut saves) = (Device::new(), random_saves(200));
    saves.iter().for_each(|save| drop(device.profile().prepare(save.clone(), save.touched_at)));
    saves.sort_by_key(|save| Reverse(save.touched_at));
    assert!(saves.len() > 30);
    assert_eq!(device.saves(), saves);
}

#[test]
fn every_record_comes_back_and_keys_sort_newest_first() {
    let (mut profile, records) = (Profile::in_memory([]), random_records(300));
    for ending in [Ending::Won, Ending::Lost, Ending::Abandoned] {
        assert!(records.iter().any(|record| record.ending == ending));
    }
    records.iter().for_each(|record| profile.post(record));
    assert!(records.is_sorted_by_key(|record| record.key.to_string()));
    assert!(records.is_sorted_by_key(|record| Reverse(record.key.order)));
    assert_eq!(profile.outbox(), records);
}

#[test]
fn a_value_that_contradicts_itself_is_damaged() {
    let save = |old, new| Save::from_json(&fixture("save-v1.json").replace(old, new)).err();
    let field = |name: &str| Some(ReadError::Field(name.into()));
    assert_eq!(save("\"start\":4", "\"start\":20"), field("start"));
    assert_eq!(save("fixed", "expert/classic"), field("source"));
    assert_eq!(save("fixed", "5x4x4/classic"), field("source"));
    assert_eq!(save("fixed", "daily"), field("date"));
    for time in ["-1", "1.5", "1e99", "\"9\"", "4294967296"] {
        assert_eq!(save("65000", time), Some(ReadError::Malformed));
    }
    assert_eq!(save("\"}", "AAAA\"}"), Some(ReadError::Game(GameError::Damaged)));
    for moves in ["404", "409", "031425"] {
        let read = Match::from_json(&fixture("tic-tac-toe-v1.json").replace("408", moves));
        assert_eq!(read.err(), field("moves"));
    }
}
