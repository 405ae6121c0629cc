//! Each stored value: its fixture, its round trip, and what happens when it can't be read.

use super::*;
use crate::app::store::{
    CellSize, Flaw, NoughtsSave, Outcome, Part, Settings, Tally, Theme, local, slots,
};
use crate::app::text::Lang;
use crate::engine::minesweeper::Score;
use crate::engine::minesweeper::formats::GameError;
use crate::engine::tictactoe::{self, Opponent, Square, Value};

#[test]
fn the_settings_fixture_keeps_its_meaning() {
    slots::set("settings", SETTINGS, Part::Settings);
    let settings = Settings {
        lang: Some(Lang::Zh),
        theme: Theme::Dark,
        cell_size: CellSize::Large,
        questions: true,
        click_chords: false,
        letter_keys: false,
        long_press_ms: 500,
        turn_board: false,
        deal: Deal::NoGuess,
        opponent: Opponent::Perfect,
        computer_first: true,
        custom: Field::new(12, 8, 15, Deal::Classic).unwrap(),
    };
    assert_eq!(local::load_settings(), settings);
    assert_eq!(settings.write(), SETTINGS.trim());
}

#[test]
fn every_choice_of_setting_comes_back() {
    for (theme, cell_size) in Theme::ALL.into_iter().cycle().zip(CellSize::ALL) {
        let settings = Settings { theme, cell_size, ..Settings::default() };
        local::save_settings(&settings);
        assert_eq!(local::load_settings(), settings);
    }
}

#[test]
fn a_missing_setting_has_its_default_and_an_unknown_one_is_ignored() {
    let read = json::read(r#"{"version":1,"theme":"light","sound":true}"#, Settings::read);
    assert_eq!(read, Ok(Settings { theme: Theme::Light, ..Settings::default() }));
}

#[test]
fn the_game_fixtures_keep_their_meaning() {
    let save = json::read(SAVE, Save::read).unwrap();
    assert_eq!(save.source, Source::Fixed { start: save.game.size().cell(4) });
    assert_eq!((save.id, save.elapsed_ms, save.game.moves().len()), (0xa1, 65_000, 5));
    assert_eq!(save.write(), SAVE.trim());

    let record = sample_entry().decode().unwrap();
    assert_eq!((record.outcome, record.avoidable), (Outcome::Lost, Some(true)));
    assert_eq!(record.score, Score { time_ms: 2_500, bbbv: 4, solved: 1, clicks: 2 });
    assert_eq!(record.key(), "e5d5813ddff-00000000000000b1");
    assert_eq!(record.encode().write(), RECORD.trim());

    let noughts = json::read(NOUGHTS, NoughtsSave::read).unwrap();
    let moves: Vec<usize> = noughts.game.moves().iter().map(|square| square.index()).collect();
    assert_eq!((noughts.opponent, moves), (None, vec![4, 0, 8]));
    assert_eq!(noughts.write(), NOUGHTS.trim());

    let (opponent, tally) = (Some(Opponent::Classic), Tally { won: 3, drawn: 2, lost: 1 });
    assert_eq!(json::read(TALLY, Tally::read), Ok((opponent, tally)));
    assert_eq!(tally.write(opponent), TALLY.trim());
}

#[test]
fn saves_come_back_side_by_side_with_the_last_played_first() {
    let mut saves: Vec<Save> = (0..200).map(random_save).collect();
    saves.iter().for_each(local::put_save);
    saves.sort_by_key(|save| std::cmp::Reverse(save.touched_at));
    local::remove_save(saves.remove(7).id);
    assert_eq!(local::saves(), saves);
}

#[test]
fn every_record_comes_back_and_keys_sort_newest_first() {
    let mut records: Vec<Record> = random_records(300).collect();
    for outcome in [Outcome::Won, Outcome::Lost, Outcome::Abandoned] {
        assert!(records.iter().any(|record| record.outcome == outcome));
    }
    records.iter().for_each(|record| local::post(&record.encode()));
    records.sort_by_key(Record::key);
    assert!(records.is_sorted_by(|newer, older| newer.ended_at >= older.ended_at));
    assert_eq!(local::outbox().iter().map(Entry::decode).collect::<Result<_, _>>(), Ok(records));
}

#[test]
fn a_game_with_only_flags_leaves_no_record() {
    let save = json::read(SAVE, Save::read).unwrap();
    let mut game = save.game.rewound(0);
    game.apply(Move { action: Action::Flag, cell: game.size().centre(), at_ms: 0 });
    assert_eq!(Record::of(&save, 1).map(|record| record.outcome), Some(Outcome::Abandoned));
    assert_eq!(Record::of(&Save { game, ..save }, 1), None);
}

#[test]
fn a_verdict_that_comes_during_a_delivery_stays_in_the_outbox() {
    let judged = sample_entry();
    local::post(&judged);
    local::delivered(&Entry { avoidable: None, ..judged.clone() });
    assert_eq!(local::outbox(), std::slice::from_ref(&judged));
    local::delivered(&judged);
    assert_eq!(local::outbox(), []);
}

#[test]
fn every_game_of_tic_tac_toe_comes_back() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for opponent in crate::app::store::noughts::SEATS.repeat(50) {
        let mut game = tictactoe::Game::new();
        for _ in 0..rng.random_range(0..20) {
            game.play(Square::new(rng.random_range(0..9)).unwrap());
        }
        let [computer_first, counted] = rng.random();
        let save = NoughtsSave { opponent, computer_first, game, counted };
        local::put_noughts(&save);
        assert_eq!(local::load_noughts(opponent), Some(save));
    }
    assert_eq!(local::all_noughts().len(), 4);
}

#[test]
fn each_opponent_has_a_tally_of_its_own() {
    let easy = Some(Opponent::Easy);
    for value in [Value::Win, Value::Win, Value::Loss] {
        local::count_result(easy, value);
    }
    assert_eq!(local::count_result(None, Value::Draw), Tally { won: 0, drawn: 1, lost: 0 });
    local::reset_two_player_tally();
    assert_eq!(local::tally(None), Tally::default());
    assert_eq!(local::tally(easy), Tally { won: 2, drawn: 0, lost: 1 });
}

#[test]
fn an_unreadable_value_is_kept_and_reported_once_while_all_else_loads() {
    let newer = TALLY.replace(":1,", ":2,");
    let bad = [("settings", "{\"ver"), ("save:1", "null"), ("tally:classic", &newer)];
    bad.iter().for_each(|(key, text)| slots::set(key, text, Part::Games));
    assert_eq!(local::load_settings(), Settings::default());
    let faults = watch_faults();

    let (save, settings) = (random_save(0), Settings { questions: true, ..Settings::default() });
    local::put_save(&save);
    local::save_settings(&settings);
    local::count_result(Some(Opponent::Classic), Value::Win);
    assert_eq!((local::saves(), local::load_settings()), (vec![save], settings));
    assert_eq!(local::tally(Some(Opponent::Classic)).won, 1);

    bad.iter().for_each(|&(key, text)| assert_eq!(slots::get(key).as_deref(), Some(text)));
    assert_eq!(local::unreadable(), bad.map(|(_, text)| text));
    let (damaged, newer) = (Fault::Damaged, Fault::Newer);
    assert_eq!(faults(), [damaged(Part::Settings), newer(Part::Scores), damaged(Part::Games)]);
}

#[test]
fn a_value_that_contradicts_itself_is_damaged() {
    let save = |old, new| json::read(&SAVE.replace(old, new), Save::read).err();
    assert_eq!(save("\"start\":4", "\"start\":20"), Some(Flaw::Field("start")));
    assert_eq!(save("fixed", "expert/classic"), Some(Flaw::Field("source")));
    assert_eq!(save("fixed", "5x4x4/classic"), Some(Flaw::Field("source")));
    assert_eq!(save("fixed", "daily"), Some(Flaw::Field("date")));
    for time in ["-1", "1.5", "1e99", "\"9\"", "4294967296"] {
        assert_eq!(save("65000", time), Some(Flaw::Field("elapsed_ms")));
    }
    assert_eq!(save("\"}", "AAAA\"}"), Some(Flaw::Game(GameError::Damaged)));
    for moves in ["404", "409", "031425"] {
        let read = json::read(&NOUGHTS.replace("408", moves), NoughtsSave::read);
        assert_eq!(read, Err(Flaw::Field("moves")));
    }
}
