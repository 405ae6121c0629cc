//! What we write: EVF files, and the pointer's path as text.

use ninesquare_engine::minesweeper::replays::{Mode, Pointer, write_evf};
use ninesquare_engine::minesweeper::{Action, Game, Move, Size, Status};
use ninesquare_engine::testing;
use rand::RngExt;

use crate::files::{evf, rawvf};
use crate::replay;

#[test]
fn any_game_comes_back_with_its_board_flags_outcome_and_time() {
    use Action::{Chord, Flag, Open, Question, Unmark};
    for seed in 0..200 {
        let (mut rng, mut game) = (testing::rng(seed), testing::game("*...\n..*.\n....\n*..."));
        let (mut at_ms, assisted) = (0, seed % 2 == 0);
        for _ in 0..seed / 4 {
            let action = [Open, Chord, Flag, Question, Unmark][rng.random_range(0..5)];
            let cell = game.size().cell(rng.random_range(0..16)).unwrap();
            game.apply(Move { action, cell, at_ms });
            if game.status() != Status::Ready {
                at_ms += [0, 255, 256, 70_000][rng.random_range(0..4)];
            }
        }
        let copy = replay(&write_evf(&game, &Pointer::default(), None, None, assisted).unwrap());
        assert_eq!((copy.game.layout(), copy.game.position()), (game.layout(), game.position()));
        assert!(copy.game.flags().eq(game.flags()), "{seed}");
        assert_eq!((copy.outcome, copy.time_ms), (game.status(), game.time_ms()), "{seed}");
        assert_eq!((copy.assisted, copy.started), (assisted && copy.outcome == Status::Won, None));
    }
}

#[test]
fn only_an_unassisted_win_is_fair_and_only_in_the_standard_mode_official() {
    let won = replay(rawvf().as_bytes()).game;
    let (unfinished, mut lost) = (won.rewound(2), won.rewound(2));
    let cell = won.layout().unwrap().mines().next().unwrap();
    lost.apply(Move { action: Action::Open, cell, at_ms: 900 });
    // The summary's bits are 128 for won, 64 for official and 32 for fair.
    for (game, mode, assisted, summary, code) in [
        (&won, Some(Mode::Standard), false, 128 + 64 + 32, 0),
        (&won, Some(Mode::Standard), true, 128, 0),
        (&won, Some(Mode::KnownBoard), false, 128, 1),
        (&won, Some(Mode::Opening), false, 128 + 32, 4),
        (&won, Some(Mode::NoGuess), false, 128 + 32, 5),
        (&won, None, false, 128 + 32, 0),
        (&lost, Some(Mode::Standard), false, 0, 0),
        (&unfinished, Some(Mode::NoGuess), false, 0, 5),
    ] {
        let file = write_evf(game, &Pointer::default(), None, mode, assisted).unwrap();
        assert_eq!((file[1], &file[8..10]), (summary, &[0, code][..]), "{mode:?}");
        assert_eq!(replay(&file).mode, mode.unwrap_or_default());
    }
}

#[test]
fn a_replay_keeps_its_pointer_and_its_date() {
    let model = replay(&evf(3, 0));
    let file =
        write_evf(&model.game, &model.pointer, model.started, Some(model.mode), false).unwrap();
    assert_eq!(replay(&file), model);
}

#[test]
fn a_game_with_no_mines_yet_has_no_file() {
    let game = Game::new(Size::new(2, 2).unwrap());
    assert_eq!(write_evf(&game, &Pointer::default(), None, None, false), None);
}

#[test]
fn the_fixtures_keep_their_meaning() {
    let model = replay(rawvf().as_bytes());
    let pointer = include_str!("../../../../tests/fixtures/formats/pointer-v1.txt");
    assert_eq!(pointer.parse().as_ref(), Ok(&model.pointer));
    assert_eq!(serde_json::to_value(&model.pointer).unwrap(), pointer.trim());
    assert!(pointer[..pointer.len() - 5].parse::<Pointer>().is_err());
    let saved = replay(include_bytes!("../../../../tests/fixtures/formats/game.evf"));
    assert_eq!((saved.game, saved.pointer), (model.game, model.pointer));
}

#[test]
fn only_flags_are_written_before_the_first_opening() {
    use Action::{Chord, Flag, Open, Question, Unmark};
    let mut game = testing::game("*.\n..");
    let cell = game.size().centre();
    for action in [Question, Chord, Flag, Open] {
        game.apply(Move { action, cell, at_ms: 0 });
    }
    let written = |game: &Game| {
        let copy = replay(&write_evf(game, &Pointer::default(), None, None, false).unwrap());
        copy.game.moves().iter().map(|step| step.action).collect::<Vec<_>>()
    };
    assert_eq!(written(&game), [Flag]);
    for action in [Unmark, Open, Chord] {
        game.apply(Move { action, cell, at_ms: 0 });
    }
    assert_eq!(written(&game), [Open, Chord]);
}

#[test]
fn a_recorded_path_is_thinned_and_takes_under_200_bytes_a_second() {
    let mut path = Pointer::default();
    // A mouse that reports 1,000 times a second, and circles at 20 cells a second for 100 seconds.
    for at_ms in 0..100_000 {
        let angle = f64::from(at_ms) / 250.0;
        path.record(at_ms, [15.0 + 5.0 * angle.cos(), 8.0 + 5.0 * angle.sin()], false);
    }
    let text = path.to_string();
    assert!(path.points().len() == 5_000 && text.len() < 20_000, "{} bytes", text.len());
    assert_eq!(text.parse(), Ok(path));
}
