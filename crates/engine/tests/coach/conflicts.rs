//! The numbers that an impossible position points at.

use std::collections::BTreeSet;

use ninesquare_engine::minesweeper::{CellId, Conflict, Diagram, Face, Position, Size, conflict};
use ninesquare_engine::testing;
use ninesquare_engine::testing::players::{play_without_flags, seeded_game};
use rand::RngExt;

/// How many mines there are in each way to fill the covered cells that satisfies `numbers`.
fn totals(position: &Position, numbers: &[CellId]) -> BTreeSet<usize> {
    let covered = Vec::from_iter(position.covered());
    let fits = |set: &u32| {
        numbers.iter().all(|&cell| {
            let is_near = |&bit: &usize| position.size().distance(covered[bit], cell) == 1;
            let mines = (0..covered.len()).filter(is_near).filter(|bit| set >> bit & 1 == 1);
            position.number(cell) == Some(mines.count() as u8)
        })
    };
    (0..1 << covered.len()).filter(fits).map(|set| set.count_ones() as usize).collect()
}

#[test]
fn the_numbers_clash_as_told_and_none_is_to_spare() {
    let mut seen = BTreeSet::new();
    let random = |seed| {
        let mut rng = testing::rng(seed);
        let mines = rng.random_range(0..9);
        let number = |_| rng.random_bool(0.3).then(|| rng.random_range(0..4));
        Position::new(Size::new(4, 3).unwrap(), mines, number)
    };
    let skipping: Diagram = "5x5x13-cccc2c4cc33cc3cc545cccccc".parse().unwrap();
    let positions = (0..1500).map(random).chain([skipping.position().clone()]);
    for (seed, position) in positions.enumerate() {
        let (size, mines) = (position.size(), position.mines());
        let all = Vec::from_iter(size.cells().filter(|&cell| position.number(cell).is_some()));
        let found = conflict(&position);
        assert_eq!(found.is_none(), totals(&position, &all).contains(&mines), "seed {seed}");
        let Some(found) = found else { continue };
        let clash = |numbers: &[CellId]| {
            let totals = totals(&position, numbers);
            match found {
                Conflict::Numbers(_) => ("numbers", totals.is_empty()),
                Conflict::TotalTooLow(_) => ("low", totals.iter().all(|&total| total > mines)),
                Conflict::TotalTooHigh(_) => ("high", totals.iter().all(|&total| total < mines)),
                Conflict::TotalSkipped(_) => ("skipped", !totals.contains(&mines)),
                _ => panic!("seed {seed}: {found:?}"),
            }
        };
        let (kind, holds) = clash(found.numbers());
        assert!(holds, "seed {seed}: {found:?}");
        for spare in found.numbers() {
            let rest = Vec::from_iter(found.numbers().iter().copied().filter(|it| it != spare));
            assert!(!clash(&rest).1, "seed {seed}: {found:?}");
        }
        seen.insert(kind);
    }
    assert_eq!(Vec::from_iter(seen), ["high", "low", "numbers", "skipped"]);
}

#[test]
fn a_total_is_traced_on_the_largest_board() {
    let size = Size::new(100, 100).unwrap();
    let two = |cell| matches!(size.locate(cell), (x, y) if x % 4 == 1 && y % 4 == 1).then_some(2);
    let found = conflict(&Position::new(size, 1000, two)).unwrap();
    assert!(matches!(found, Conflict::TotalTooLow(numbers) if numbers.len() == 501));
}

#[test]
fn a_slip_on_an_expert_board_is_traced_to_a_few_numbers_or_the_total() {
    let (mut game, mut diagrams) = (seeded_game(2), Vec::new());
    play_without_flags(&mut game, |game| diagrams.extend(Diagram::of(game)));
    let late = diagrams.swap_remove(diagrams.len() * 3 / 4);
    let mut traced = 0;
    for cell in late.size().cells().step_by(7) {
        let Face::Open(number @ 1..) = late.face(cell) else { continue };
        let mut slipped = late.clone();
        slipped.set(cell, Face::Open(number - 1));
        if let Some(found) = conflict(slipped.position()) {
            assert!(found.numbers().contains(&cell) && found.numbers().len() <= 8, "{found:?}");
            traced += 1;
        }
    }
    assert!(traced > 10, "{traced}");
    let with_total = |mines| {
        let mut diagram = late.clone();
        diagram.set_mines(mines);
        conflict(diagram.position())
    };
    assert!(matches!(with_total(10), Some(Conflict::TotalTooLow(_))));
    assert!(matches!(
        with_total(late.position().covered().count()),
        Some(Conflict::TotalTooHigh(_))
    ));
}
