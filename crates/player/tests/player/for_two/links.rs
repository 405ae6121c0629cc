//! Tic-tac-toe by link: a side, a turn, sent or not.

use ninesquare_player::correspondence::Standing::{Over, ToSend, Waiting, YourTurn};
use ninesquare_player::settings::Settings;
use ninesquare_player::tictactoe::{Event, Game, Match, Variant};

use super::standings;
use crate::support::Device;

fn open(device: &Device, sent: &Match) -> Match {
    device.profile().open_link(sent.game.clone(), sent.link_id(), device.seed())
}

#[test]
fn a_game_is_listed_with_its_turn_until_its_result_is_sent() {
    let devices = [Device::seeded(1), Device::seeded(2)];
    let mut link = devices[0].profile().open_link(Game::new(Variant::Plain), None, 7);
    let first = link.clone();
    for (turn, square) in [0, 3, 1, 4, 2].into_iter().enumerate() {
        let device = &devices[turn % 2];
        link = open(device, &link);
        assert_eq!(device.profile().link_standing(&link), Some(YourTurn));
        device.profile().play_match(&mut link, Event::Play(square));
        assert_eq!(standings(device), [Some(ToSend)]);
        device.profile().note_link_sent(&link);
        for own in [&link, &first].map(|it| open(device, it)) {
            assert!(own.game == link.game && !own.takes_move());
            let standing = device.profile().link_standing(&own);
            assert_eq!(standing, Some(if turn < 4 { Waiting } else { Over }));
        }
    }
    open(&devices[1], &link);
    assert!(devices.iter().all(|device| standings(device).is_empty()));
}

#[test]
fn a_move_in_the_place_of_one_that_was_sent_is_not_sent() {
    let device = Device::new();
    let mut shown = device.profile().open_link(Game::new(Variant::Ultimate), None, 7);
    device.profile().play_match(&mut shown, Event::Play(40));
    device.profile().note_link_sent(&shown);
    for event in [Event::Undo, Event::Play(41)] {
        device.profile().play_match(&mut shown, event);
    }
    assert_eq!(standings(&device), [Some(ToSend)]);
    let listed = device.profile().games_for_two();
    device.profile().discard_for_two(&listed[0]);
    assert!(!open(&device, &shown).takes_move() && standings(&device).is_empty());
}

#[test]
fn two_answers_to_one_link_are_two_games() {
    let play = |device: &Device, link: &Match, square| {
        let mut shown = open(device, link);
        device.profile().play_match(&mut shown, Event::Play(square));
        device.profile().note_link_sent(&shown);
        shown
    };
    let [host, one, other] = [1, 2, 3].map(Device::seeded);
    let first = play(&host, &host.profile().open_link(Game::new(Variant::Plain), None, 7), 4);
    let answers = [play(&one, &first, 0), play(&other, &first, 8)];
    let sent = play(&host, &answers[0], 1);
    assert!(open(&host, &answers[1]).takes_move());
    assert_eq!(standings(&host), [Some(YourTurn), Some(Waiting)]);
    assert_eq!(open(&host, &answers[0]).game, sent.game);
    assert_eq!(open(&host, &play(&one, &sent, 7)).game.moves().len(), 4);
    assert_eq!(standings(&host), [Some(YourTurn); 2]);
}

#[test]
fn each_tic_tac_toe_has_its_own_opener() {
    let mut settings = Settings { computer_first: true, ..Settings::default() };
    let openers =
        |it: &Settings| [Variant::Plain, Variant::Ultimate].map(|game| it.computer_opens(game));
    assert_eq!(openers(&settings), [true, true]);
    settings.set_computer_opens(Variant::Plain, false);
    assert_eq!(openers(&settings), [false, true]);
}

#[test]
fn going_on_by_link_again_before_it_is_sent_makes_no_second_game() {
    let (device, game) = (Device::new(), Game::Plain("1-5".parse().unwrap()));
    let [first, second] = [1, 2].map(|seed| device.profile().go_on_by_link(game.clone(), seed));
    assert_eq!((first.link_id(), standings(&device)), (second.link_id(), vec![Some(ToSend)]));
}
