//! The rule of No luck, against enumeration and over whole games.

use std::collections::HashMap;

use ninesquare_engine::minesweeper::formats::{decode_game, encode_game};
use ninesquare_engine::minesweeper::no_luck::{Ruling, judge};
use ninesquare_engine::minesweeper::{
    Action, CellId, Deal, Face, Field, Game, LapseCause, Layout, Quality, Rules, Start, Status,
    Verdict, verdict,
};
use ninesquare_engine::testing::no_luck::{any_guess, expert_game, judged_click, odds_in};
use ninesquare_engine::testing::players::click;
use ninesquare_engine::testing::{self, picture, rng};
use rand::RngExt;

/// Every layout that gives the numbers on show, by trying each set of covered cells.
fn fitting_layouts(game: &Game) -> Vec<Layout> {
    let position = game.position().unwrap();
    let covered = Vec::from_iter(position.covered());
    let sets =
        (0_u32..1 << covered.len()).filter(|it| it.count_ones() as usize == position.mines());
    let layouts = sets.map(|set| {
        let mines = covered.iter().enumerate().filter(|(at, _)| set >> at & 1 == 1);
        Layout::new(game.size(), mines.map(|(_, &cell)| cell))
    });
    let agrees = |layout: &Layout, cell| {
        position.number(cell).is_none_or(|it| layout.number(cell) == Some(it))
    };
    layouts.filter(|layout| game.size().cells().all(|cell| agrees(layout, cell))).collect()
}

/// A small game under way, and a move that opens something: a click, or a chord on random flags.
fn small_move(seed: u64) -> Option<(Game, Action, CellId)> {
    let (mut rng, field) = (rng(seed), Field::new(5, 3, 4, Deal::Classic).unwrap());
    let layout = field.scatter(Deal::Classic, CellId::new(0), &mut rng).unwrap();
    let mut game = Game::on(layout.clone());
    for cell in field.size().cells().filter(|&it| !layout.is_mine(it) && rng.random_bool(0.3)) {
        click(&mut game, Action::Open, cell);
    }
    let cell = CellId::new(rng.random_range(0..15));
    let action = if let Face::Open(_) = game.face(cell) { Action::Chord } else { Action::Open };
    for near in field.size().neighbours(cell).filter(|_| rng.random_bool(0.4)) {
        click(&mut game, Action::Flag, near);
    }
    let is_playable = game.status() == Status::Playing && !game.targets(action, cell).is_empty();
    is_playable.then_some((game, action, cell))
}

#[test]
fn small_boards_follow_the_rule_and_their_new_layouts_are_evenly_drawn() {
    let (mut chi_squared, mut freedom, mut kinds) = (0.0, 0.0, HashMap::new());
    for (game, action, cell) in (0..900).filter_map(small_move) {
        let (mut layouts, targets) = (fitting_layouts(&game), game.targets(action, cell));
        let hits = |layout: &Layout| targets.iter().any(|&cell| layout.is_mine(cell));
        let is_safe = |cell| layouts.iter().all(|layout| !layout.is_mine(cell));
        let has_safe_cell = game.position().unwrap().covered().any(is_safe);
        let loses = layouts.iter().all(hits) || (has_safe_cell && layouts.iter().any(hits));
        if hits(game.layout().unwrap()) == loses {
            assert_eq!(judge(&game, action, cell, 0), Ruling::Stays, "{}", picture(&game));
            continue;
        }
        layouts.retain(|layout| hits(layout) == loses);
        *kinds.entry((action == Action::Chord, loses)).or_insert(0) += 1;
        let mut counts: HashMap<Layout, f64> = layouts.into_iter().map(|it| (it, 0.0)).collect();
        let seeds = rng(freedom as u64).random_iter().take(30 * counts.len());
        for seed in seeds {
            let Ruling::Moved(layout) = judge(&game, action, cell, seed) else { panic!("no move") };
            *counts.get_mut(&layout).expect("the layout fits, and gives the result") += 1.0;
        }
        assert!(counts.values().all(|&count| count > 0.0), "{}", picture(&game));
        chi_squared += counts.values().map(|count| (count - 30.0).powi(2) / 30.0).sum::<f64>();
        freedom += counts.len() as f64 - 1.0;
    }
    println!("chi squared {chi_squared:.0} on {freedom} degrees of freedom, {kinds:?}");
    assert_eq!(kinds.len(), 4, "clicks and chords must each be both spared and punished");
    assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
}

#[test]
fn a_board_too_large_for_plain_counts_is_drawn_evenly_too() {
    let (field, start) = (Field::new(60, 60, 1_200, Deal::Classic).unwrap(), CellId::new(0));
    let layouts = (0..).map(|seed| field.scatter(Deal::Classic, start, &mut rng(seed)).unwrap());
    let mut game = Game::on(layouts.into_iter().find(|it| it.number(start) == Some(1)).unwrap());
    click(&mut game, Action::Open, start);
    let layout = game.layout().unwrap();
    let (guess, beside) = (layout.mines().last().unwrap(), CellId::new(1));
    let has_mine = |&seed: &u64| match judge(&game, Action::Open, guess, seed) {
        Ruling::Moved(layout) => layout.is_mine(beside),
        other => panic!("{other:?}"),
    };
    assert!((70..130).contains(&(0..300).filter(has_mine).count()));
}

/// Set `NINESQUARE_GAMES` to play more.
#[test]
fn a_careful_player_wins_every_game_and_a_needless_guess_always_loses() {
    let games = std::env::var("NINESQUARE_GAMES").map_or(30, |it| it.parse().unwrap());
    let (mut moves, mut forced, mut needless) = (0, 0, 0);
    for seed in 0..games {
        let mut rng = rng(seed);
        let (mut game, mut guesses) = (expert_game(&mut rng), 0);
        let mut shown = Vec::new();
        while !game.status().is_over() {
            let odds = odds_in(&game).expect("no position is too hard to count");
            let (mut next, guess) =
                (Vec::from_iter(odds.safe()), any_guess(&game, &odds, &mut rng));
            if next.is_empty() {
                next.extend(guess);
                guesses += 1;
            } else if let Some(guess) = guess {
                let mut rash = game.clone();
                judged_click(&mut rash, Action::Open, guess, rng.random());
                assert_eq!(rash.status(), Status::Lost, "seed {seed}");
                assert_eq!(rash.rewound(game.moves().len()).position(), game.position());
                needless += 1;
            }
            for cell in next {
                if game.face(cell).can_open() {
                    let ruling = judged_click(&mut game, Action::Open, cell, rng.random());
                    assert_ne!(ruling, Ruling::TooHard, "seed {seed}");
                    shown.push(game.position());
                }
            }
        }
        assert_eq!(game.status(), Status::Won, "seed {seed}");
        let kept = decode_game(&encode_game(&game)).unwrap();
        let mut replay = kept.rewound(1);
        for (&step, position) in kept.moves()[1..].iter().zip(&shown) {
            replay.apply(step);
            assert_eq!(&replay.position(), position, "seed {seed}");
        }
        assert_eq!(Rules::NoLuck.forced_guesses(&kept, Start::Protected), guesses, "seed {seed}");
        (moves, forced) = (moves + shown.len(), forced + guesses);
    }
    println!("{games} wins, {moves} moves, {forced} forced guesses, {needless} needless ones lost");
}

/// The two cells on the left are a 50/50, and a flag has kept a safe cell covered.
fn fifty_fifty_beside_a_safe_cell() -> Game {
    let mut game = testing::game("*.....\n......");
    click(&mut game, Action::Flag, CellId::new(5));
    click(&mut game, Action::Open, CellId::new(3));
    game
}

#[test]
fn a_fifty_fifty_taken_too_soon_loses_with_a_proof_and_a_drill() {
    let mut game = fifty_fifty_beside_a_safe_cell();
    judged_click(&mut game, Action::Open, CellId::new(6), 1);
    assert!(matches!(verdict(&game), Some(Verdict::Unlucky { .. })));
    let Some(Verdict::SafeCell(proof)) = Rules::NoLuck.verdict(&game) else { panic!("no proof") };
    assert_eq!(proof.safe(), [CellId::new(5)]);
    let analysis = Rules::NoLuck.analyse(&game, Start::Protected);
    assert_eq!(analysis.assessments[1].quality, Quality::NeedlessGuess);
    assert_eq!(analysis.summary.lapses[0].cause, LapseCause::Loss);
}

#[test]
fn the_odds_tell_what_opening_a_cell_would_do() {
    let mut game = fifty_fifty_beside_a_safe_cell();
    let risk = |game: &Game| Rules::NoLuck.risks(odds_in(game).unwrap()).risk(CellId::new(0));
    assert_eq!(risk(&game), Some(1.0));
    click(&mut game, Action::Unmark, CellId::new(5));
    click(&mut game, Action::Open, CellId::new(5));
    assert_eq!(risk(&game), Some(0.0));
}

#[test]
fn mines_never_move_against_a_number() {
    let mut game = fifty_fifty_beside_a_safe_cell();
    let before = game.clone();
    for rows in [".....*\n......", "*....*\n......", "*....\n....."] {
        game.move_mines(testing::layout(rows));
    }
    assert_eq!(game, before);
}

#[test]
fn a_position_too_hard_to_count_moves_nothing() {
    let (field, start) = (Field::new(60, 60, 1_100, Deal::Classic).unwrap(), CellId::new(0));
    let layout = field.scatter(Deal::Classic, start, &mut rng(1)).unwrap();
    let mut game = Game::on(layout.clone());
    let is_spaced =
        |&cell: &CellId| matches!(field.size().locate(cell), (x, y) if x % 2 + y % 2 == 0);
    for cell in field.size().cells().filter(is_spaced).filter(|&cell| !layout.is_mine(cell)) {
        click(&mut game, Action::Open, cell);
    }
    let guess = layout.mines().find(is_spaced).unwrap();
    assert_eq!(judge(&game, Action::Open, guess, 1), Ruling::TooHard);
}
