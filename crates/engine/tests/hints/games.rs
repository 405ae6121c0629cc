//! Every explanation in seeded games, checked by itself.

use std::collections::BTreeMap;

use super::checker::{check, easy_deductions};
use ninesquare_engine::minesweeper::advice::Proof;
use ninesquare_engine::minesweeper::{
    Action, CellId, Deal, Field, Game, Hint, ProofKind, Status, Verdict, deal_no_guess, solve,
    verdict,
};
use ninesquare_engine::testing::players::{
    click, flagged_at_random, follow_hints, hint_in, lost, play_without_flags, scattered,
    seeded_game,
};

fn check_hint(game: &Game, hint: &Hint) {
    let (position, flags) = (game.position().unwrap(), Vec::from_iter(game.flags()));
    match hint.proof() {
        Some(proof) => {
            check(&position, &flags, proof);
            assert!(!proof.safe.is_empty(), "{proof:?}");
        }
        None => assert_eq!(solve(&position).unwrap().safe().next(), None, "a needless guess"),
    }
}

/// For each kind of hint, with `None` for a guess: how many were given, and the most numbers that one cited.
fn survey(games: u64) -> BTreeMap<Option<ProofKind>, (usize, usize)> {
    let mut kinds = BTreeMap::new();
    for seed in 0..games {
        follow_hints(&mut seeded_game(seed), |game, hint| {
            check_hint(game, hint);
            let (count, longest) =
                kinds.entry(hint.proof().map(Proof::hardest_kind)).or_insert((0, 0));
            *count += 1;
            *longest = hint.proof().map_or(0, |proof| proof.clues.len()).max(*longest);
        });
    }
    kinds
}

/// With `--nocapture` it counts the hints by kind, for `docs/coach.md`.
#[test]
fn the_cited_numbers_alone_force_each_conclusion_in_a_thousand_games() {
    let kinds = survey(1000);
    let all: usize = kinds.values().map(|(count, _)| count).sum();
    println!("{all} hints\n| kind | hints | share | most numbers |\n|---|---|---|---|");
    for (kind, (count, longest)) in &kinds {
        let kind = kind.map_or("Guess".into(), |kind| format!("{kind:?}"));
        println!("| {kind} | {count} | {:.2}% | {longest} |", 100.0 * *count as f64 / all as f64);
    }
    for kind in ProofKind::ALL.iter().copied().map(Some).chain([None]) {
        assert!(kinds.contains_key(&kind), "these games gave no hint of the kind {kind:?}");
    }
}

#[test]
fn a_hint_is_the_simplest_way_to_a_safe_cell_and_of_those_the_nearest() {
    let mut hard = 0;
    for seed in 0..150 {
        follow_hints(&mut seeded_game(seed), |game, hint| {
            let (position, flags) = (game.position().unwrap(), Vec::from_iter(game.flags()));
            let (column, row) = game.size().locate(game.moves().last().unwrap().cell);
            let distance = |&cell: &CellId| {
                let (x, y) = game.size().locate(cell);
                x.abs_diff(column).pow(2) + y.abs_diff(row).pow(2)
            };
            let (mines, singles, any_pair) = easy_deductions(&position, &flags);
            match hint.proof().map(|proof| (proof, proof.hardest_kind())) {
                Some((proof, ProofKind::OneNumber)) => {
                    // One whose mines all have their flags is simpler.
                    let lacks_flag = |cell: CellId| mines.contains(&cell) && !flags.contains(&cell);
                    let rank =
                        |&it: &CellId| (game.size().neighbours(it).any(lacks_flag), distance(&it));
                    assert_eq!(
                        singles.iter().map(rank).min(),
                        Some(rank(&proof.clues[0].cell)),
                        "seed {seed}"
                    );
                }
                Some((proof, kind)) if kind <= ProofKind::TwoNumbers => {
                    // A named pattern may show a safe cell that no two of its numbers do.
                    let is_direct = proof.earlier.is_empty();
                    let is_named = is_direct && proof.clues.len() > 2;
                    assert!(singles.is_empty(), "seed {seed}");
                    assert!(is_named || any_pair == is_direct, "seed {seed}");
                }
                _ => {
                    assert!(!any_pair, "seed {seed}");
                    hard += 1;
                }
            }
        });
    }
    assert!(hard > 100, "{hard}");
}

#[test]
fn doing_as_the_hints_say_clears_a_no_guess_board() {
    let fields = [(9, 9, 10), (16, 16, 40), (30, 16, 99), (40, 18, 86), (30, 16, 170), (6, 6, 15)];
    for (seed, (width, height, mines)) in (0..90).zip(fields.into_iter().cycle()) {
        let field = Field::new(width, height, mines, Deal::NoGuess).unwrap();
        let start = field.size().cell(seed as usize * 37 % field.size().area()).unwrap();
        let mut game = Game::on(deal_no_guess(field, start, seed, &mut |_| {}).unwrap());
        click(&mut game, Action::Open, start);
        follow_hints(&mut game, |_, hint| assert_eq!(hint.guess(), None, "seed {seed}"));
        assert_eq!(game.status(), Status::Won, "seed {seed}");
    }
}

#[test]
fn hints_hold_among_flags_set_at_random() {
    let mut pointed_out = 0;
    for seed in 100..160 {
        follow_hints(&mut flagged_at_random(seed), |game, hint| {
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

/// Scattered numbers overlap in more ways than the edge of an opening, so their proofs are longer.
#[test]
fn hints_hold_among_scattered_numbers() {
    let mut longest = 0;
    for seed in 0..300 {
        follow_hints(&mut scattered(seed), |game, hint| {
            check_hint(game, hint);
            longest = hint.proof().map_or(0, |proof| proof.clues.len()).max(longest);
        });
    }
    assert!(longest > 8, "{longest}");
}

#[test]
fn a_player_who_sets_no_flags_gets_the_mines_as_steps_to_a_safe_cell() {
    let mut with_steps = 0;
    for seed in 300..360 {
        play_without_flags(&mut seeded_game(seed), |game| {
            let hint = hint_in(game);
            check_hint(game, &hint);
            with_steps += usize::from(hint.proof().is_some_and(|proof| !proof.earlier.is_empty()));
        });
    }
    assert!(with_steps > 0);
}

#[test]
fn a_verdict_stands_alone_for_a_player_who_sets_no_flags() {
    let (mut mines, mut safe_cells) = (0, 0);
    for seed in 200..290 {
        play_without_flags(&mut seeded_game(seed), |game| {
            let lost = lost(game);
            let verdict = verdict(&lost).unwrap();
            if let Verdict::Mine(hint) | Verdict::SafeCell(hint) = &verdict {
                check(&game.position().unwrap(), &[], hint.proof().unwrap());
                let hit = hint.mines().contains(&lost.moves().last().unwrap().cell);
                assert_eq!(hit, matches!(verdict, Verdict::Mine(_)));
                *if hit { &mut mines } else { &mut safe_cells } += 1;
            }
        });
    }
    assert!(mines > 100 && safe_cells > 100, "{mines} and {safe_cells}");
}
