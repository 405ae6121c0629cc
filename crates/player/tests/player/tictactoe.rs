//! Each game of tic-tac-toe counts once, for the ending that it finally has.

mod ultimate;

use ninesquare_engine::testing;
use ninesquare_engine::tictactoe::{Opponent, Value};
use ninesquare_player::tictactoe::{Event, Match, Rival};
use rand::RngExt;

use crate::support::Device;

const EASY: Rival = Rival::Computer(Opponent::Easy);

/// Marks a square for whoever is to move.
fn mark(game: &Match, index: usize) -> Event {
    if game.computer_to_move().is_some() { Event::Answer(index) } else { Event::Play(index) }
}

/// A digit marks a square, `u` undoes, `n` starts again, and `c` does so for the computer to open.
fn play(device: &Device, game: &mut Match, steps: &str) {
    for step in steps.chars() {
        let event = match step {
            'u' => Event::Undo,
            'n' | 'c' => Event::Restart { computer_first: step == 'c' },
            digit => mark(game, digit.to_digit(10).unwrap() as usize),
        };
        device.profile().play_match(game, event);
    }
}

/// Won, drawn and lost.
fn score(device: &Device, rival: Rival) -> [u32; 3] {
    let tally = device.profile().tally(rival);
    [tally.won, tally.drawn, tally.lost]
}

fn score_after(rival: Rival, steps: &str) -> [u32; 3] {
    let device = Device::new();
    play(&device, &mut Match::new(rival, false), steps);
    score(&device, rival)
}

#[test]
fn undo_of_an_ending_takes_its_point_back() {
    let scores = ["03142", "03142u", "03142u85"].map(|steps| score_after(Rival::Friend, steps));
    assert_eq!(scores, [[1, 0, 0], [0, 0, 0], [0, 0, 1]]);
}

#[test]
fn an_ending_counts_after_a_loss_was_undone_to_the_empty_board() {
    assert_eq!(score_after(EASY, "031485"), [0, 0, 1]);
    assert_eq!(score_after(EASY, "031485uuu03142"), [1, 0, 0]);
}

#[test]
fn a_game_finished_in_two_tabs_counts_once() {
    let (device, mut first) = (Device::new(), Match::new(Rival::Friend, false));
    play(&device, &mut first, "0314");
    let mut second = device.profile().open_match(Rival::Friend, false);
    play(&device, &mut first, "2");
    play(&device, &mut second, "2");
    assert_eq!((score(&device, Rival::Friend), second), ([1, 0, 0], first));
}

#[test]
fn each_rival_has_a_score_of_its_own_and_a_reset_leaves_no_point_to_take_back() {
    let (device, mut game) = (Device::new(), Match::new(Rival::Friend, false));
    play(&device, &mut Match::new(EASY, false), "03142n03142");
    play(&device, &mut game, "03142");
    device.profile().play_match(&mut game, Event::ResetScore);
    assert_eq!(score(&device, Rival::Friend), [0, 0, 0]);
    play(&device, &mut game, "u2");
    assert_eq!([EASY, Rival::Friend].map(|it| score(&device, it)), [[2, 0, 0], [1, 0, 0]]);
}

#[test]
fn a_game_given_up_for_another_opener_can_be_restored_until_the_players_next_move() {
    let (device, mut game) = (Device::new(), Match::new(EASY, false));
    play(&device, &mut game, "0314");
    let given_up = game.clone();
    play(&device, &mut game, "c4");
    game = device.profile().open_match(EASY, true);
    device.profile().play_match(&mut game, Event::Restore);
    assert_eq!(game, given_up);
    play(&device, &mut game, "c40");
    assert!(!game.can_restore());
}

#[test]
fn in_any_order_of_events_in_two_tabs_the_score_is_the_endings_that_stand() {
    let (device, mut rng) = (Device::new(), testing::rng(1));
    for rival in Rival::COMPUTERS.into_iter().chain([Rival::Friend]) {
        let mut tabs = [(); 2].map(|()| Match::new(rival, false));
        let (mut endings, mut ending) = (Vec::new(), None);
        for _ in 0..2_000 {
            let tab = &mut tabs[rng.random_range(0..2)];
            let before = device.profile().stored_match(rival);
            let event = match rng.random_range(0..40) {
                0 => {
                    *tab = device.profile().open_match(rival, rng.random());
                    continue;
                }
                1 => Event::Restart { computer_first: rng.random() },
                2 => Event::Restore,
                3..6 => Event::Undo,
                _ => mark(tab, rng.random_range(0..9)),
            };
            device.profile().play_match(tab, event);
            let stored = device.profile().stored_match(rival);
            if stored != before {
                assert_eq!(stored.as_ref(), Some(&*tab));
                endings.extend(ending.filter(|_| event != Event::Undo));
                ending = tab.result();
            }
            let count = |value| endings.iter().chain(&ending).filter(|&&it| it == value).count();
            let expected = [Value::Win, Value::Draw, Value::Loss].map(|it| count(it) as u32);
            assert_eq!(score(&device, rival), expected);
        }
        assert!(endings.len() > 10);
    }
}
