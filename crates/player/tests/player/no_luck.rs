//! A game under No luck, from its address to its record.

use ninesquare_engine::minesweeper::replays::Mode;
use ninesquare_engine::minesweeper::{Rules, Status};
use ninesquare_engine::testing::no_luck::{any_guess, odds_in};
use ninesquare_engine::testing::rng;
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::attempt::{Effect, Request};
use ninesquare_player::game::source::Source;
use ninesquare_player::history::record::Record;
use ninesquare_player::storage::json::Stored;
use ninesquare_player::trainer::study;

use crate::support::{DAILY, Device, FIXED, Tab, fixture};

const NO_LUCK: &str = "minesweeper?width=9&height=9&mines=20&deal=classic&luck=off";

/// A cell that is provably safe, and one that is undecided.
fn choices(tab: &Tab) -> [Option<u16>; 2] {
    let odds = odds_in(tab.game()).unwrap();
    let cells = [odds.safe().next(), any_guess(tab.game(), &odds, &mut rng(1))];
    cells.map(|cell| cell.map(|cell| cell.index() as u16))
}

fn play_carefully(tab: &mut Tab) {
    let [safe, guess] = choices(tab);
    tab.dig(safe.or(guess).unwrap());
}

#[test]
fn a_careful_player_wins_through_reloads_and_judging_takes_none_of_their_time() {
    let device = Device::new();
    for _ in 0..5 {
        let mut tab = device.begin(NO_LUCK);
        while tab.status() == Status::Playing {
            let before = tab.game().clone();
            tab = tab.reloaded();
            assert_eq!(tab.game(), &before);
            play_carefully(&mut tab);
        }
        assert_eq!((tab.status(), tab.game().time_ms()), (Status::Won, 0));
    }
    assert_eq!(device.summary("9x9x20/classic/no-luck".parse().unwrap()).won, 5);
    assert_eq!(device.summary("9x9x20/classic".parse().unwrap()).played, 0);
}

#[test]
fn a_needless_guess_loses_becomes_a_drill_and_can_be_undone() {
    let mut tab = Device::new().begin(NO_LUCK);
    let guess = loop {
        match choices(&tab) {
            [Some(_), Some(guess)] => break guess,
            _ => play_carefully(&mut tab),
        }
    };
    let before = tab.game().position();
    tab.dig(guess);
    assert_eq!(tab.status(), Status::Lost);
    let record = Record::of(tab.save(), 1, 1).unwrap();
    assert_eq!((study::drills(&record).len(), record.mode()), (1, Some(Mode::WeakNoGuess)));

    let link = Address::of_replay(tab.save()).to_link(None);
    let Ok(Address::Review(ReviewParams::Replay { game, rules, .. })) = link.parse() else {
        panic!("{link}")
    };
    assert_eq!((&game, Source::of_replay(&game, rules).rules()), (tab.game(), Rules::NoLuck));

    tab.request(Request::Undo);
    assert_eq!(tab.game().position(), before);
}

#[test]
fn a_retry_that_begins_elsewhere_no_longer_calls_the_old_start_safe() {
    let mut tab = Device::new().begin(NO_LUCK);
    tab.request(Request::Retry);
    let elsewhere = tab.covered(true).unwrap();
    tab.dig(elsewhere.index() as u16);
    assert_eq!((tab.status(), tab.reloaded().save().start), (Status::Playing, Some(elsewhere)));
    assert_eq!(tab.request(Request::Hint), [Effect::Hint]);
}

#[test]
fn a_fixed_board_and_the_daily_never_take_the_rule() {
    for link in [format!("{FIXED}&luck=off"), format!("{DAILY}?luck=off")] {
        assert_eq!(Device::new().visit(&link).save().source.rules(), Rules::Standard);
    }
    assert!("minesweeper?luck=maybe".parse::<Address>().is_err());
}

#[test]
fn the_fixture_keeps_its_rule() {
    let text = fixture("record-v1-no-luck.json");
    let record = Record::from_json(&text).unwrap().verified().unwrap();
    assert_eq!((record.source.rules(), record.to_json()), (Rules::NoLuck, text));
}
