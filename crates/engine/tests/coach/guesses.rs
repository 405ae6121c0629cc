//! Tosses, good and poor guesses, and luck.

use std::collections::BTreeMap;

use ninesquare_engine::minesweeper::formats::decode_board;
use ninesquare_engine::minesweeper::{
    Action, CellId, Deal, Field, Game, LuckTotal, Quality, Start, Status, Verdict, analyse, loss,
    solve, summarise, verdict,
};
use ninesquare_engine::testing;
use ninesquare_engine::testing::players::{follow_hints, seeded_game};
use rand::RngExt;

use super::worlds::Worlds;
use super::{assert_close, careless_game, click, opening_moves};

fn after(mut game: Game, action: Action, cells: &[u16]) -> Game {
    cells.iter().for_each(|&cell| click(&mut game, action, CellId::new(cell)));
    game
}

fn last_quality(game: &Game) -> Quality {
    analyse(game, Start::Protected).assessments.last().unwrap().quality
}

#[test]
fn a_toss_is_forced_though_other_cells_are_safe() {
    let game = after(Game::on(decode_board("4x2-Ag").unwrap()), Action::Open, &[3, 1]);
    assert_eq!(last_quality(&game), Quality::Toss);
    assert_eq!(verdict(&game), Some(Verdict::Unlucky { risk: 0.5, lowest: 0.5 }));
    assert_eq!(summarise(&game, Start::Protected).lapses, []);
}

#[test]
fn a_toss_taken_by_a_chord_is_forced_and_names_the_flag() {
    let game = after(Game::on(decode_board("4x2-Ag").unwrap()), Action::Open, &[3]);
    let loss = loss(&after(after(game, Action::Flag, &[5]), Action::Chord, &[2])).unwrap();
    assert_eq!((loss.fatal.quality, loss.wrong_flags), (Quality::Toss, vec![CellId::new(5)]));
}

#[test]
fn a_promised_cell_has_no_risk() {
    let (fresh, start) = (testing::game("..*.\n...."), CellId::new(0));
    let game = after(fresh, Action::Open, &[3, 0]);
    let risks = |start| Vec::from_iter(analyse(&game, start).assessments.iter().map(|it| it.risk));
    assert_eq!(risks(Start::At(start)), [Some(0.125), Some(0.0)]);
    assert_eq!(risks(Start::Protected)[0], Some(0.0));
}

/// Each guess that could be made at each moment of some small games, with the truth about it.
#[test]
fn guesses_are_weighed_as_brute_force_does() {
    let mut seen = BTreeMap::<(Quality, bool), usize>::new();
    for seed in 0..700 {
        for (_, before, _) in opening_moves(&careless_game(seed)).skip(1) {
            let worlds = Worlds::of(&before);
            let risk = |cell: CellId| worlds.risk(&[cell]);
            let is_guess = |cell: &&CellId| risk(**cell) > 0.0 && risk(**cell) < 1.0;
            let guesses = Vec::from_iter(worlds.covered.iter().filter(is_guess).copied());
            if worlds.layouts.len() > 24 || guesses.is_empty() {
                continue;
            }
            let best = worlds.covered.iter().map(|&cell| worlds.wins_from(cell)).max().unwrap();
            for &cell in guesses.iter().filter(|&&cell| before.face(cell).can_open()) {
                let game = after(before.clone(), Action::Open, &[cell.index() as u16]);
                let found = *analyse(&game, Start::Protected).assessments.last().unwrap();
                let share = worlds.wins_from(cell) as f64 / best as f64;
                let keeps_up = |lowest: f64| 1.0 - risk(cell) >= 0.95 * (1.0 - lowest) - 1e-9;
                let context = format!("seed {seed}, {cell:?}, {found:?}");
                match found.quality {
                    Quality::Toss => assert_eq!(share, 1.0, "{context}"),
                    Quality::GoodGuess => {
                        assert!(share >= 0.95 || keeps_up(found.safest.unwrap().risk), "{context}")
                    }
                    Quality::PoorGuess => {
                        assert!(share < 0.95 && !keeps_up(worlds.lowest()), "{context}")
                    }
                    other => assert_eq!(other, Quality::NeedlessGuess, "{context}"),
                }
                if let Some(safest) = found.safest {
                    assert_close(safest.risk, risk(safest.cell), seed);
                    assert!(worlds.is_never_shown_mined(cell), "{context}");
                } else {
                    assert!(worlds.can_learn_safely(), "{context}");
                }
                *seen.entry((found.quality, worlds.lowest() == 0.0)).or_default() += 1;
            }
        }
    }
    println!("{seen:?}");
    assert_eq!(seen.len(), 7, "each forced kind with and without a safe cell, and needless");
}

#[test]
fn a_guess_that_the_hint_makes_is_never_poor() {
    let mut riskier = 0;
    for seed in (0..150).filter(|seed| seed % 3 == 2) {
        let mut game = seeded_game(seed);
        follow_hints(&mut game, |_, _| {});
        for step in analyse(&game, Start::Protected).assessments {
            assert!(step.quality <= Quality::GoodGuess, "seed {seed}: {step:?}");
            riskier += usize::from(step.risk > step.lowest);
        }
    }
    assert!(riskier > 3, "{riskier}");
}

#[test]
fn luck_is_the_chance_to_get_through_every_guess() {
    let game = after(testing::game("*..\n..."), Action::Open, &[2, 0]);
    let luck = summarise(&game, Start::Unprotected).luck;
    assert_eq!((luck.guesses, luck.hit, luck.won), (2, true, false));
    assert_close(luck.chance, 5.0 / 6.0 * 0.5, 0);
    assert_close(luck.risked, 1.0 / 6.0 + 0.5, 0);
}

#[test]
fn over_many_games_the_expected_wins_are_the_wins() {
    let field = Field::new(5, 5, 6, Deal::Classic).unwrap();
    let play = |seed| {
        let (mut rng, start) = (testing::rng(seed), CellId::new(0));
        let mut game = Game::on(field.scatter(Deal::Classic, start, &mut rng).unwrap());
        click(&mut game, Action::Open, start);
        // Now and then the player gives up.
        while game.status() == Status::Playing && rng.random_range(0..100) > 0 {
            let position = game.position().unwrap();
            let odds = solve(&position).unwrap();
            let risk = |cell: &CellId| odds.risk(*cell).unwrap();
            let safest = position.covered().min_by(|a, b| risk(a).total_cmp(&risk(b)));
            click(&mut game, Action::Open, safest.unwrap());
        }
        summarise(&game, Start::Protected).luck
    };
    let games = Vec::from_iter((0..2000).map(play));
    let total: LuckTotal = games.iter().copied().collect();
    let (wins, spread) = (f64::from(total.wins), total.variance.sqrt());
    assert!((total.expected_wins() - wins).abs() < 3.0 * spread, "{total:?}");
    // Adding up each game's chance would promise far more.
    assert!(games.iter().map(|luck| luck.chance).sum::<f64>() > wins + 10.0 * spread);
    let unlucky: LuckTotal = games.into_iter().filter(|luck| luck.hit).take(30).collect();
    assert!(unlucky.is_unusual() && unlucky.expected_wins() > 10.0, "{unlucky:?}");
}
