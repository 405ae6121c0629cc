//! Every explanation in seeded games, checked by itself.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::checker::check;
use super::{click, follow_hints, kind, seeded_game};
use crate::engine::minesweeper::{Action, CellId, Game, Hint, Verdict, solve, verdict};

fn check_hint(game: &Game, hint: &Hint) {
    let (position, flags) = (game.position().unwrap(), Vec::from_iter(game.flags()));
    match hint.proof() {
        Some(proof) => {
            check(&position, &flags, proof);
            assert!(proof.to_show.is_empty() || !proof.wrong_flags.is_empty(), "{proof:?}");
        }
        None => assert_eq!(solve(&position).unwrap().safe().next(), None, "a needless guess"),
    }
}

/// For each kind of hint: how many were given, and the most numbers that one cited.
fn survey(games: u64) -> BTreeMap<&'static str, (usize, usize)> {
    let mut kinds = BTreeMap::new();
    for seed in 0..games {
        follow_hints(&mut seeded_game(seed), |game, hint| {
            check_hint(game, hint);
            let (count, longest) =
                kinds.entry(hint.proof().map_or("guess", kind)).or_insert((0, 0));
            *count += 1;
            *longest = hint.proof().map_or(0, |proof| proof.clues.len()).max(*longest);
        });
    }
    kinds
}

#[test]
fn the_cited_numbers_alone_force_each_conclusion() {
    let kinds = survey(45);
    for kind in ["one number", "1-1", "1-2", "1-2-1", "1-2-2-1", "mine total", "what if", "guess"] {
        assert!(kinds.contains_key(kind), "these games gave no hint of the kind {kind}");
    }
}

#[test]
#[ignore = "the same check over 1,000 games, with its figures; see docs/coach.md"]
fn a_thousand_games() {
    let kinds = survey(1000);
    let all: usize = kinds.values().map(|(count, _)| count).sum();
    println!("{all} hints\n| kind | hints | share | most numbers |\n|---|---|---|---|");
    for (kind, (count, longest)) in kinds {
        println!("| {kind} | {count} | {:.2}% | {longest} |", 100.0 * count as f64 / all as f64);
    }
}

#[test]
fn hints_hold_among_flags_set_at_random() {
    let mut pointed_out = 0;
    for seed in 100..112 {
        let (mut game, mut rng) = (seeded_game(seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        for cell in game.size().cells().filter(|_| rng.random_range(0..6) == 0) {
            click(&mut game, Action::Flag, cell);
        }
        follow_hints(&mut game, |game, hint| {
            check_hint(game, hint);
            let odds = solve(&game.position().unwrap()).unwrap();
            if game.flags().any(|flag| odds.risk(flag) == Some(0.0)) {
                assert!(!hint.proof().unwrap().wrong_flags.is_empty());
                pointed_out += 1;
            }
        });
    }
    assert!(pointed_out > 100);
}

#[test]
fn a_verdict_stands_alone_for_a_player_who_sets_no_flags() {
    let (mut mines, mut safe_cells) = (0, 0);
    for seed in 200..212 {
        let (mut game, mut rng) = (seeded_game(seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        let all: Vec<CellId> = game.layout().unwrap().mines().collect();
        while !game.status().is_over() {
            let mut lost = game.clone();
            click(&mut lost, Action::Open, all[rng.random_range(0..all.len())]);
            let (position, verdict) = (game.position().unwrap(), verdict(&lost).unwrap());
            if let Verdict::Mine(hint) | Verdict::SafeCell(hint) = &verdict {
                check(&position, &[], hint.proof().unwrap());
                let hit = hint.mines().contains(&lost.moves().last().unwrap().cell);
                assert_eq!(hit, matches!(verdict, Verdict::Mine(_)));
                *if hit { &mut mines } else { &mut safe_cells } += 1;
            }
            let mut next = Vec::from_iter(solve(&position).unwrap().safe());
            if next.is_empty() {
                next.extend(position.covered().find(|cell| !all.contains(cell)));
            }
            next.into_iter().for_each(|cell| click(&mut game, Action::Open, cell));
        }
    }
    assert!(mines > 10 && safe_cells > 10, "{mines} and {safe_cells}");
}
