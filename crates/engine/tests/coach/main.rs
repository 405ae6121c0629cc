//! The coach from outside: against brute force on small boards, and on the largest.

mod conflicts;
mod guesses;
mod large;
mod parts;
mod time;
mod tosses;
mod worlds;

use std::collections::BTreeSet;

use ninesquare_engine::minesweeper::{
    Action, CellId, Face, Game, Hint, Layout, Move, Quality, Size, Start, Status, Verdict, analyse,
    hint, verdict,
};
use ninesquare_engine::testing;
use rand::RngExt;
use worlds::Worlds;

fn hint_in(game: &Game) -> Hint {
    let near = game.moves().last().map(|step| step.cell);
    hint(&game.position().unwrap(), &Vec::from_iter(game.flags()), near)
}

fn click(game: &mut Game, action: Action, cell: CellId) {
    game.apply(Move { action, cell, at_ms: 0 });
}

/// A whole game on a small board, by a player who flags and chords at random and is often lucky.
fn careless_game(seed: u64) -> Game {
    let mut rng = testing::rng(seed);
    let size = Size::new(rng.random_range(3..=5), 3).unwrap();
    let mines = rng.random_range(2..=4);
    let mines = (0..mines).filter_map(|_| size.cell(rng.random_range(0..size.area())));
    let layout = Layout::new(size, mines);
    let mut game = Game::on(layout.clone());
    while !game.status().is_over() {
        let cell = size.cell(rng.random_range(0..size.area())).unwrap();
        let action = match (game.face(cell), rng.random_range(0..12)) {
            (Face::Open(_), _) => Action::Chord,
            (Face::Flag, _) => Action::Unmark,
            (_, 0..6) => Action::Flag,
            (_, 6..10) if layout.is_mine(cell) => Action::Flag,
            _ => Action::Open,
        };
        click(&mut game, action, cell);
    }
    game
}

/// Each move that opened something: its index, the game before it, and the cells that it opened.
fn opening_moves(game: &Game) -> impl Iterator<Item = (usize, Game, Vec<CellId>)> {
    game.moves().iter().enumerate().filter_map(|(index, step)| {
        let before = game.rewound(index);
        let targets = before.targets(step.action, step.cell);
        (!targets.is_empty()).then_some((index, before, targets))
    })
}

fn assert_close(found: f64, wanted: f64, seed: u64) {
    assert!((found - wanted).abs() < 1e-9, "seed {seed}: {found} is not {wanted}");
}

#[test]
fn grades_and_risks_equal_brute_force() {
    let mut seen = BTreeSet::new();
    for seed in 0..1500 {
        let game = careless_game(seed);
        let mut grades = analyse(&game, Start::Unprotected).assessments.into_iter();
        for (index, before, targets) in opening_moves(&game) {
            let (worlds, graded) = (Worlds::of(&before), grades.next().unwrap());
            // `guesses` tells the kinds of forced guess apart.
            let found =
                if graded.quality.is_forced() { Quality::ForcedGuess } else { graded.quality };
            let quality = match (worlds.risk(&targets), worlds.lowest()) {
                (0.0, _) => Quality::Certain,
                (1.0, _) => Quality::Blunder,
                (_, 0.0) if graded.quality.is_forced() => {
                    assert!(targets.iter().all(|&cell| worlds.is_never_shown_mined(cell)));
                    Quality::ForcedGuess
                }
                (_, 0.0) => Quality::NeedlessGuess,
                _ => Quality::ForcedGuess,
            };
            assert_eq!((graded.index as usize, found), (index, quality), "seed {seed}");
            assert_close(graded.risk.unwrap(), worlds.risk(&targets), seed);
            assert_close(graded.lowest.unwrap(), worlds.lowest(), seed);
            seen.insert((quality, targets.len() > 1));
        }
        assert_eq!(grades.next(), None);
    }
    assert_eq!(seen.len(), 8, "each grade, for one cell and for a chord on many: {seen:?}");
}

#[test]
fn a_first_click_that_was_promised_safe_is_certain() {
    let mut game = testing::game("..*.\n....");
    click(&mut game, Action::Open, Size::new(4, 2).unwrap().cell(0).unwrap());
    assert_eq!(analyse(&game, Start::Protected).assessments[0].quality, Quality::Certain);
    assert!(analyse(&game, Start::Unprotected).assessments[0].quality.is_forced());
}

#[test]
fn verdicts_equal_brute_force() {
    let mut seen = BTreeSet::new();
    for seed in 0..4000 {
        let game = careless_game(seed);
        let Some(verdict) = verdict(&game) else {
            assert_eq!(game.status(), Status::Won);
            continue;
        };
        let (_, before, targets) = opening_moves(&game).last().unwrap();
        let worlds = Worlds::of(&before);
        let all = |cells: &[CellId], risk| cells.iter().all(|&cell| worlds.risk(&[cell]) == risk);
        let fatal = analyse(&game, Start::Unprotected).assessments.pop().unwrap();
        assert_eq!(verdict.avoidable(), Some(!fatal.quality.is_forced()), "seed {seed}");
        seen.insert(match verdict {
            Verdict::Mine(proof) => {
                assert!(proof.mines().iter().any(|mine| targets.contains(mine)), "seed {seed}");
                assert!(all(proof.mines(), 1.0) && all(proof.safe(), 0.0), "seed {seed}");
                "mine"
            }
            Verdict::SafeCell(proof) => {
                assert!(!proof.safe().is_empty(), "seed {seed}");
                assert!(all(proof.mines(), 1.0) && all(proof.safe(), 0.0), "seed {seed}");
                "safe cell"
            }
            Verdict::ClashingFlags => {
                assert_eq!(worlds.risk(&targets), 1.0, "seed {seed}");
                "clashing flags"
            }
            Verdict::Unlucky { risk, lowest } => {
                assert_close(risk, worlds.risk(&targets), seed);
                assert!(lowest > 0.0 && lowest <= risk + 1e-9, "seed {seed}");
                if worlds.lowest() > 0.0 {
                    assert_close(lowest, worlds.lowest(), seed);
                }
                "unlucky"
            }
            Verdict::Unknown => unreachable!("it is neither avoidable nor unlucky"),
        });
    }
    assert_eq!(Vec::from_iter(seen), ["clashing flags", "mine", "safe cell", "unlucky"]);
}

#[test]
fn layouts_that_look_the_same_get_the_same_hint() {
    let mut twins = 0;
    for seed in 0..100 {
        for (_, before, _) in opening_moves(&careless_game(seed)).skip(1) {
            let wanted = hint_in(&before);
            for layout in Worlds::of(&before).layouts.into_iter().take(8) {
                twins += usize::from(Some(&layout) != before.layout());
                let twin = Game::on(layout).replay(before.moves()).unwrap();
                assert_eq!(hint_in(&twin), wanted, "seed {seed}");
            }
        }
    }
    assert!(twins > 500, "{twins}");
}

#[test]
fn in_a_small_end_game_no_cell_wins_more_often_than_the_guess() {
    let mut guesses = 0;
    for seed in 0..600 {
        for (_, before, _) in opening_moves(&careless_game(seed)).skip(1) {
            let worlds = Worlds::of(&before);
            if let Some(guess) = hint_in(&before).guess().filter(|_| worlds.layouts.len() <= 40) {
                let best = worlds.covered.iter().map(|&cell| worlds.wins_from(cell)).max();
                assert_eq!(Some(worlds.wins_from(guess)), best, "seed {seed}");
                guesses += 1;
            }
        }
    }
    assert!(guesses > 100, "{guesses}");
}
