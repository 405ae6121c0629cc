//! Each game is itself, whatever other games share its address.

use ninesquare_engine::minesweeper::{CellId, Deal, Game, Level, Status};
use ninesquare_player::address::Address;
use ninesquare_player::attempt::{Effect, Phase, Request};
use ninesquare_player::game::assist::{Assist, Assists};
use ninesquare_player::game::id::GameId;
use ninesquare_player::game::save::Save;
use ninesquare_player::history::record::Ending;
use ninesquare_player::profile::Bookmark;

use crate::support::{DEALT, Device, FIXED, Tab};

fn won(device: &Device) -> Save {
    let mut tab = device.visit(DEALT);
    tab.win();
    tab.save().clone()
}

/// "Play from here", after `moves` moves of a review.
fn practise(device: &Device, reviewed: &Save, moves: usize) -> Tab {
    let save = Save::practice(GameId(device.seed()), reviewed.game.rewound(moves), reviewed.start);
    device.follow(&Address::of_save(&device.profile().prepare(save, device.now().unix_ms)))
}

#[test]
fn a_challenge_starts_covered_at_zero_though_its_board_has_a_practice_game() {
    let device = Device::new();
    let reviewed = won(&device);
    assert_eq!(practise(&device, &reviewed, 3).game().moves().len(), 3);
    for address in [Address::of_challenge(&reviewed), Address::of_board(&reviewed)] {
        let tab = device.follow(&address.unwrap());
        assert_eq!((tab.save().is_begun(), tab.save().elapsed_ms), (false, 0));
    }
}

#[test]
fn two_games_with_one_address_can_both_be_continued() {
    let (device, other) = (Device::new(), Device::seeded(1));
    let reviewed = won(&device);
    practise(&device, &reviewed, 2);
    practise(&device, &reviewed, 3);
    device.begin(DEALT);
    other.begin(DEALT);
    device.import(&other.export());
    assert_eq!(device.saves().len(), 4);
    for save in device.saves() {
        let tab = device.follow(&Address::of_save(&save));
        assert_eq!((tab.save(), tab.reloaded().save()), (&save, &save));
    }
}

#[test]
fn the_time_to_beat_is_kept_with_its_game() {
    let device = Device::new();
    device.begin(&format!("{FIXED}&beat=1234"));
    let continued = device.follow(&Address::of_save(&device.saves()[0]));
    assert_eq!(continued.save().challenge.map(|it| it.time_ms), Some(1_234));
    assert_eq!(continued.status(), Status::Playing);
}

#[test]
fn a_retry_outlasts_a_reload_before_its_first_move_and_keeps_its_source() {
    let mut tab = Device::new().begin(DEALT);
    let first = tab.save().clone();
    tab.request(Request::Retry);
    let retry = tab.reloaded().save().clone();
    assert_eq!((retry.game, retry.source), (first.game.rewound(0), first.source));
    assert_eq!(retry.assists, Assist::Retry);
}

#[test]
fn a_new_board_with_an_unfinished_games_numbers_leaves_that_game_alone() {
    let device = Device::new();
    let unfinished = device.begin(DEALT).save().clone();
    let save = Save::new(GameId(1), unfinished.source, Game::new(unfinished.game.size()), None);
    let tab = device.load(DEALT.parse().unwrap(), Some(Bookmark { save, is_reload: false }));
    assert_eq!((tab.game().layout(), device.saves()), (None, vec![unfinished]));
}

#[test]
fn the_link_to_a_retried_no_guess_board_has_its_start() {
    let mut tab = Device::new().follow(&Address::of_level(Level::Expert, Deal::NoGuess));
    tab.dig(40);
    tab.request(Request::Retry);
    let [Effect::Share { address, .. }] = &tab.request(Request::Share)[..] else { panic!() };
    assert!(address.to_link(None).ends_with("&start=40"));
    assert_eq!(tab.attempt.marked_start(), Some(CellId::new(40)));
}

#[test]
fn a_board_with_no_safe_start_says_so() {
    let is_unsafe = |link| Device::new().visit(link).attempt.has_unsafe_start();
    assert_eq!([DEALT, FIXED, "minesweeper?board=3x3-AQE"].map(is_unsafe), [false, false, true]);
}

#[test]
fn only_a_loss_at_the_first_click_ignores_the_start_cell() {
    let verdict = |cells: &[u16]| {
        let mut tab = Device::new().visit(FIXED);
        cells.iter().for_each(|&cell| drop(tab.dig(cell)));
        tab.device.history()[0].avoidable
    };
    assert_eq!((verdict(&[0]), verdict(&[1, 0])), (Some(true), None));
}

#[test]
fn a_game_given_up_can_be_restored_with_its_time_and_still_counts() {
    for request in [Request::NewGame, Request::Retry] {
        let device = Device::new();
        let mut tab = device.begin(DEALT);
        let game = tab.game().clone();
        device.wait(900);
        tab.request(request);
        tab.request(request);
        assert_eq!(device.history()[0].ending, Ending::Abandoned);

        tab = tab.reloaded();
        tab.flag();
        tab.restore();
        assert_eq!((tab.game(), tab.attempt.phase()), (&game, Phase::Live));
        assert_eq!(tab.save().elapsed_ms, 900);
        tab.win();
        let results = device.history().into_iter().map(|record| (record.ending, record.assists));
        assert!(results.eq([(Ending::Won, Assists::new())]));
        assert_eq!(device.saves(), []);
    }
}

#[test]
fn the_next_first_move_files_a_game_given_up_for_good() {
    let device = Device::new();
    let mut tab = device.begin(DEALT);
    tab.request(Request::NewGame);
    tab.advance();
    assert_eq!(tab.restorable(), None);
    assert_eq!(device.profile().outbox()[0].ending, Ending::Abandoned);
}

#[test]
fn a_discarded_game_counts_as_abandoned_unless_it_had_only_flags() {
    let device = Device::new();
    let id = device.begin(FIXED).save().id;
    device.visit(DEALT).flag();
    device.saves().iter().for_each(|save| device.profile().discard(save.id, 1));
    assert_eq!(device.saves(), []);
    assert!(device.history().iter().map(|it| (it.key.id, it.ending)).eq([(id, Ending::Abandoned)]));
}
