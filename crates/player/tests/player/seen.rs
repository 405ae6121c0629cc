//! A game on a board that the player has seen says so.

use ninesquare_engine::minesweeper::formats::decode_board;
use ninesquare_player::address::Address;
use ninesquare_player::attempt::{Event, Request};
use ninesquare_player::game::assist::{Assist, Assists};
use ninesquare_player::profile::Store;

use crate::support::{DAILY, DEALT, Device, FIXED, Tab, fixture};

const CHALLENGE: &str = "minesweeper?board=3x3-AQE&start=1&beat=1234";

fn help_in_win(mut tab: Tab) -> Assists {
    tab.win();
    tab.device.history()[0].assists - Assist::Known
}

fn watch(device: &Device) {
    device.profile().note_watched(&decode_board("3x3-AQE").unwrap());
}

#[test]
fn a_first_try_at_a_challenge_is_one() {
    let device = Device::new();
    device.begin(DEALT).lose();
    device.visit(CHALLENGE).flag();
    assert_eq!(help_in_win(device.begin(CHALLENGE).reloaded()), Assists::new());
}

#[test]
fn a_challenge_that_was_lost_or_begun_is_no_first_try_when_it_is_opened_again() {
    let mut tab = Device::new().begin(CHALLENGE);
    tab.lose();
    let again = tab.device.visit(CHALLENGE);
    assert_eq!(again.assists(), Assist::Known | Assist::Seen);
    assert_eq!(help_in_win(again.reloaded()), Assist::Seen);

    let device = Device::new();
    device.begin(FIXED);
    assert_eq!(help_in_win(device.visit(CHALLENGE)), Assist::Seen);
}

#[test]
fn a_backup_carries_the_boards_that_were_seen() {
    let (mut tab, other) = (Device::new().begin(CHALLENGE), Device::seeded(2));
    tab.lose();
    other.import(&tab.device.export());
    assert_eq!(help_in_win(other.visit(CHALLENGE)), Assist::Seen);
}

#[test]
fn watching_the_replay_counts_whenever_the_challenge_was_opened() {
    let device = Device::new();
    watch(&device);
    assert_eq!(help_in_win(device.visit(CHALLENGE)), Assist::Seen);
    for open in [Device::visit, Device::begin] {
        let tab = open(&Device::new(), CHALLENGE);
        watch(&tab.device);
        assert_eq!(help_in_win(tab), Assist::Seen);
    }
}

#[test]
fn a_board_of_ones_own_is_no_first_try_by_its_link() {
    let mut tab = Device::new().begin(DEALT);
    tab.win();
    let challenge = Address::of_challenge(tab.save()).unwrap();
    assert_eq!(help_in_win(tab.device.follow(&challenge)), Assist::Seen);
}

#[test]
fn a_days_board_that_was_watched_keeps_no_streak() {
    let tab = Device::new().visit(DAILY);
    tab.device.profile().note_watched(tab.game().layout().unwrap());
    assert_eq!(help_in_win(tab), Assist::Seen);
}

#[test]
fn a_game_restored_in_one_tab_is_assisted_once_its_retry_shows_anything_in_another() {
    let help_after = |in_retry: fn(&mut Tab)| {
        let mut retry = Device::new().begin(DEALT);
        retry.request(Request::Retry);
        let mut restored = retry.device.visit(DEALT);
        restored.restore();
        in_retry(&mut retry);
        help_in_win(restored)
    };
    assert_eq!(help_after(|tab| drop(tab.advance())), Assist::Seen);
    assert_eq!(help_after(Tab::lose), Assist::Seen);
    assert_eq!(help_after(|tab| drop(tab.send(Event::Helped(Assist::Shared)))), Assist::Seen);
    assert_eq!(help_after(Tab::flag), Assists::new());
}

#[test]
fn the_fixtures_keep_their_meaning() {
    let mut device = Device::new();
    watch(&device);
    assert_eq!(device.get("seen").unwrap(), fixture("seen-v1.json"));
    device = Device::new();
    device.set("seen", &fixture("seen-v1.json")).unwrap();
    assert_eq!(help_in_win(device.visit(CHALLENGE)), Assist::Seen);
    device = Device::new();
    device.import(&fixture("backup-v1-seen.json"));
    assert_eq!(help_in_win(device.visit(CHALLENGE)), Assist::Seen);
}
