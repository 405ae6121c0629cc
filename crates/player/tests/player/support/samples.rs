//! The fixtures, and seeded games of every kind.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::replays::{Contents, Mode, Replay, read_file, write_evf};
use ninesquare_engine::minesweeper::{Action, Deal, Field, Game, Level, Move};
use ninesquare_engine::testing;
use ninesquare_player::game::assist::{Assist, Assists};
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::{Challenge, Save};
use ninesquare_player::game::source::Source;
use ninesquare_player::game::start;
use ninesquare_player::history::record::{self, Import, Record};
use ninesquare_player::storage::backup::{Backup, BackupError};
use ninesquare_player::storage::json::Stored;
use rand::RngExt;

/// The text of a file in `tests/fixtures/formats`.
pub fn fixture(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/formats");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap().trim().into()
}

pub fn sample_record() -> Record {
    Record::from_json(&fixture("record-v1.json")).unwrap()
}

pub fn read_backup(text: &str) -> Result<Backup, BackupError> {
    Backup::read(text.as_bytes(), &mut |_| {})
}

pub fn read_replay(file: &[u8]) -> Replay {
    let Ok(Contents::Replay(replay)) = read_file(file) else { panic!("no replay") };
    *replay
}

/// A game as it is imported from an EVF file of this mode.
pub fn through_evf(game: &Game, mode: Option<Mode>, ended_at: u64) -> Record {
    let file = write_evf(game, &Default::default(), None, mode, false).unwrap();
    Import::record("game.evf", &read_replay(&file), ended_at).unwrap()
}

/// A game from any source, at any stage from unstarted to over.
pub fn random_save(seed: u64) -> Save {
    let mut rng = testing::rng(seed);
    let deal = Deal::ALL[rng.random_range(0..3)];
    let custom = Level::Custom(Field::new(4, 5, 2, deal).unwrap());
    let level = *Level::NAMED.get(rng.random_range(0..8)).unwrap_or(&custom);
    let (size, centre) = (level.size(), level.size().centre());
    let date = Date::from_number(rng.random_range(0..20_000)).unwrap();
    let (source, start) = match rng.random_range(0..4) {
        0 => (Source::Fixed, rng.random::<bool>().then_some(centre)),
        1 => (Source::Daily(date), Some(centre)),
        _ => (Source::dealt(level, deal, None), None),
    };
    let mut game = Game::new(size);
    if !source.is_dealt() || rng.random_ratio(4, 5) {
        game.lay(level.field(deal, centre, &mut rng).scatter(deal, centre, &mut rng).unwrap());
    }
    for _ in 0..rng.random_range(0..20) {
        let action = if rng.random_ratio(1, 4) { Action::Flag } else { Action::Open };
        let cell = size.cell(rng.random_range(0..size.area())).unwrap();
        game.apply(Move { action, cell, at_ms: game.time_ms() + rng.random_range(0..900) });
    }
    let assists = (Assists::all() - Assist::Other).iter().filter(|_| rng.random_ratio(1, 20));
    let assists = assists.collect();
    Save {
        mines_moved: false,
        id: GameId(rng.random()),
        source,
        start: start::promised(&game, source, start),
        elapsed_ms: game.time_ms() + rng.random_range(0..9_000),
        assists,
        challenge: rng.random_ratio(1, 4).then_some(Challenge { time_ms: 1_234, assists }),
        undone: rng.random_range(0..3),
        touched_at: rng.random_range(1 << 41..1 << 42),
        game,
    }
}

/// Those of `count` seeded games that have a move and are not over.
pub fn random_saves(count: u64) -> Vec<Save> {
    let is_in_progress = |save: &Save| save.is_begun() && !save.game.status().is_over();
    (0..count).map(random_save).filter(is_in_progress).collect()
}

/// Those of `count` other seeded games that leave a record, newest first.
pub fn random_records(count: u64) -> Vec<Record> {
    let records = (0..count).filter_map(|seed| {
        let save = random_save(!seed);
        let mut record = Record::of(&save, save.touched_at - seed % 2, save.touched_at)?;
        record.avoidable = [None, Some(true), Some(false)][seed as usize % 3];
        Some(record)
    });
    let mut records = records.collect();
    record::arrange(&mut records);
    records
}
