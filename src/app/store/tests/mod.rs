//! The stored formats. Each test has a thread, and so a storage, of its own.

mod backup;
mod local;
mod summary;

use std::cell::RefCell;
use std::rc::Rc;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::record::Entry;
use super::{Fault, Record, Save, Source, json, on_fault};
use crate::engine::Date;
use crate::engine::minesweeper::{Action, Deal, Field, Game, Level, Move};

const SETTINGS: &str = include_str!("../../../../tests/fixtures/formats/settings-v1.json");
const SAVE: &str = include_str!("../../../../tests/fixtures/formats/save-v1.json");
const NOUGHTS: &str = include_str!("../../../../tests/fixtures/formats/tic-tac-toe-v1.json");
const TALLY: &str = include_str!("../../../../tests/fixtures/formats/tally-v1.json");
const RECORD: &str = include_str!("../../../../tests/fixtures/formats/record-v1.json");

/// Collects the faults that are reported, and gives a way to look at them.
fn watch_faults() -> impl Fn() -> Vec<Fault> {
    let faults = Rc::new(RefCell::new(Vec::new()));
    let seen = faults.clone();
    on_fault(move |fault| seen.borrow_mut().push(fault));
    move || faults.borrow().clone()
}

fn sample_entry() -> Entry {
    json::read(RECORD, Entry::read).unwrap()
}

/// A seeded game from any source, at any stage from unstarted to over.
fn random_save(seed: u64) -> Save {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let deal = Deal::ALL[rng.random_range(0..3)];
    let custom = Level::Custom(Field::new(4, 5, 2, deal).unwrap());
    let level = *Level::NAMED.get(rng.random_range(0..8)).unwrap_or(&custom);
    let (size, start) = (level.size(), level.size().centre());
    let source = match rng.random_range(0..4) {
        0 => Source::Fixed { start: rng.random::<bool>().then_some(start) },
        1 => Source::Daily { date: Date::from_number(rng.random_range(0..40_000)).unwrap(), start },
        _ => Source::Dealt { level, deal },
    };
    let mut game = Game::new(size);
    if !matches!(source, Source::Dealt { .. }) || rng.random_ratio(4, 5) {
        game.lay(level.field(deal, start, &mut rng).scatter(deal, start, &mut rng).unwrap());
    }
    for _ in 0..rng.random_range(0..20) {
        let action = if rng.random_ratio(1, 4) { Action::Flag } else { Action::Open };
        let cell = size.cell(rng.random_range(0..size.area())).unwrap();
        game.apply(Move { action, cell, at_ms: game.time_ms() + rng.random_range(0..900) });
    }
    Save {
        id: rng.random(),
        source,
        elapsed_ms: game.time_ms() + rng.random_range(0..9_000),
        assisted: rng.random_ratio(1, 4),
        touched_at: rng.random_range(0..1 << 42),
        game,
    }
}

fn random_records(count: u64) -> impl Iterator<Item = Record> {
    (0..count).filter_map(|seed| {
        let save = random_save(seed);
        let avoidable = [None, Some(true), Some(false)][seed as usize % 3];
        Some(Record { avoidable, ..Record::of(&save, save.touched_at)? })
    })
}

#[test]
fn addresses_and_forms_pass_the_checks_of_their_fuzz_target() {
    include_str!("../../../../tests/fixtures/formats/addresses.txt")
        .lines()
        .for_each(|address| super::fuzz::address(address.as_bytes()));
    for typed in ["30\n16\n99", " ３０\n24\n12,5 %", "100\n100\n4294967295%", "2\n2"] {
        super::fuzz::form(typed.as_bytes());
    }
}
