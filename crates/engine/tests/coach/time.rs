//! Pauses, the heat map, the reading of deductions, and lapses.

use ninesquare_engine::minesweeper::{
    Action, CellId, Game, LapseCause, Move, ProofKind, Reading, Start, analyse, solve, summarise,
};
use ninesquare_engine::testing;
use ninesquare_engine::testing::players::{follow_hints, play_without_flags, seeded_game};

use super::careless_game;

/// The same moves, each `think` milliseconds after the one before.
fn retimed(game: &Game, think: impl Fn(usize) -> u32) -> Game {
    let mut timed = game.rewound(0);
    for (index, &step) in game.moves().iter().enumerate() {
        let at_ms = if index == 0 { 0 } else { timed.time_ms() + think(index) };
        timed.apply(Move { at_ms, ..step });
    }
    timed
}

/// A won Expert game in which every click opens something.
fn expert() -> Game {
    let mut played = seeded_game(2);
    play_without_flags(&mut played, |_| {});
    let mut game = played.rewound(0);
    for &step in played.moves() {
        if game.face(step.cell).can_open() {
            game.apply(step);
        }
    }
    game
}

/// A wall that reads 1-2-1 over cells 11 to 13, and `moves` after it is open.
fn at_the_wall(moves: &[(Action, u16, u32)]) -> Game {
    let mut game = testing::game(".....\n.....\n.*.*.\n*....");
    for &(action, cell, at_ms) in [(Action::Open, 0, 0)].iter().chain(moves) {
        game.apply(Move { action, cell: CellId::new(cell), at_ms });
    }
    game
}

#[test]
fn a_58_second_game_shows_its_fifteen_pauses_of_one_to_two_seconds() {
    let game = expert();
    let pauses = Vec::from_iter((1..=15).map(|nth| (10 * nth, 2000 - 70 * (nth as u32 - 1))));
    let paused: u32 = pauses.iter().map(|pause| pause.1).sum();
    let pace = (58_000 - paused).div_ceil(game.moves().len() as u32 - 16);
    let think = |index| pauses.iter().find(|it| it.0 == index).map_or(pace, |it| it.1);
    let game = retimed(&game, think);
    assert_eq!(game.time_ms() / 1000, 58);

    let analysis = analyse(&game, Start::Protected);
    assert_eq!(analysis.pace_ms, pace);
    assert_eq!(Vec::from_iter(analysis.pauses.iter().map(|it| (it.index as usize, it.ms))), pauses);
    assert_eq!(analysis.heat_ms.iter().sum::<u32>(), game.time_ms());
    assert_eq!(analysis.heat_ms[game.moves()[10].cell.index()], 2000);
}

#[test]
fn the_same_thinks_are_no_pauses_for_a_slow_player() {
    let game = retimed(&expert(), |index| if index % 10 == 0 { 2000 } else { 900 });
    assert_eq!(analyse(&game, Start::Protected).pauses, []);
}

#[test]
fn a_pause_tells_what_was_there_to_see_and_idle_clicks_do_not_split_it() {
    let idle = (1..8).map(|nth| (Action::Chord, 7, 500 * nth));
    let rest = [(Action::Open, 12, 4000), (Action::Flag, 11, 4200), (Action::Flag, 13, 4400)];
    let game = at_the_wall(&Vec::from_iter(idle.chain(rest)));
    let analysis = analyse(&game, Start::Protected);
    let [pause] = &analysis.pauses[..] else { panic!("{:?}", analysis.pauses) };
    assert_eq!((pause.index, pause.ms), (8, 4000));
    assert_eq!(pause.hint.proof().unwrap().kind(), ProofKind::OneTwoOne);

    // The pattern counts once, though three moves came of it.
    let skill = analysis.summary.reading.skill(ProofKind::OneTwoOne);
    assert_eq!((skill.chances, skill.missed, skill.slow, skill.mean_ms()), (1, 0, 1, Some(4000)));
    assert_eq!(analysis.summary.reading.skill(ProofKind::OneNumber).chances, 0);
    assert_eq!(analysis.summary, summarise(&game, Start::Protected));
}

#[test]
fn a_blunder_and_a_needless_guess_miss_the_deduction_where_they_were_made() {
    for (cell, cause) in [(11, LapseCause::Loss), (19, LapseCause::NeedlessGuess)] {
        let game = at_the_wall(&[(Action::Flag, 10, 100), (Action::Open, cell, 200)]);
        let summary = summarise(&game, Start::Protected);
        let [lapse] = &summary.lapses[..] else { panic!("{summary:?}") };
        assert_eq!((lapse.index, lapse.cause, lapse.kind), (2, cause, ProofKind::OneTwoOne));
        assert_eq!(lapse.diagram.to_string(), "5x4x3-0000011211cccccccccc");
        let mut twice = summary.reading.clone();
        twice += &summary.reading;
        let skill = twice.skill(ProofKind::OneTwoOne);
        assert_eq!((skill.chances, skill.missed, skill.mean_ms()), (2, 2, None));
    }
}

#[test]
fn every_lapse_is_a_puzzle_and_every_pause_is_told_truly() {
    let (mut lapses, mut reading) = (0, Reading::default());
    let followed = (0..30).map(|seed| {
        let mut game = seeded_game(seed);
        follow_hints(&mut game, |_, _| {});
        game
    });
    for game in (0..300).map(careless_game).chain(followed).chain([expert()]) {
        let game = retimed(&game, |index| if index % 4 == 3 { 3000 } else { 200 });
        let analysis = analyse(&game, Start::Protected);
        reading += &analysis.summary.reading;
        for lapse in analysis.summary.lapses {
            let odds = solve(lapse.diagram.position()).unwrap();
            assert!(matches!(odds.risk(lapse.focus.decided), Some(0.0 | 1.0)));
            assert!(lapse.diagram.flags().iter().all(|&flag| odds.risk(flag) == Some(1.0)));
            lapses += 1;
        }
        for pause in analysis.pauses {
            let odds = solve(&game.rewound(pause.index as usize).position().unwrap()).unwrap();
            assert!(pause.hint.safe().iter().all(|&cell| odds.risk(cell) == Some(0.0)));
            assert!(pause.hint.mines().iter().all(|&cell| odds.risk(cell) == Some(1.0)));
            assert!(pause.hint.guess().is_none() || odds.safe().next().is_none());
            assert!(pause.hint.guess().is_some() || pause.hint.proof().is_some());
        }
    }
    assert!(lapses > 300, "{lapses}");
    assert!(ProofKind::ALL.iter().all(|&kind| reading.skill(kind).found > 0), "{reading:?}");
}
