//! The day's board: one attempt that counts, whatever the clock does.

use ninesquare_engine::minesweeper::{CellId, Status};
use ninesquare_player::attempt::{Effect, Event, Question, Request};
use ninesquare_player::game::assist::{Assist, Assists};
use ninesquare_player::game::source::Category;
use ninesquare_player::history::record::Ending;
use ninesquare_player::history::summary::Summary;

use crate::support::{DAILY, DAY_MS, Device, HOUR_MS, december};

const TOMORROWS: &str = "minesweeper/daily?date=2026-12-26";

fn summary(device: &Device) -> Summary {
    device.summary(Category::Daily)
}

#[test]
fn the_player_is_told_what_the_first_help_costs_and_only_once() {
    for request in [Request::Hint, Request::Why(CellId::new(0)), Request::Odds, Request::Undo] {
        let mut tab = Device::new().begin(DAILY);
        tab.advance();
        let before = tab.save().clone();
        assert_eq!(tab.request(request), [Effect::Ask(Question::CostsStreak, request)]);
        assert_eq!((tab.save(), tab.attempt.shows_odds()), (&before, false));
        tab.confirm(request);
        assert_eq!(tab.request(Request::Hint), [Effect::Hint]);
    }
}

#[test]
fn odds_that_were_on_before_the_first_click_ask_before_they_tell() {
    let mut tab = Device::new().visit(DAILY);
    tab.request(Request::Odds);
    assert!(tab.advance().contains(&Effect::Ask(Question::CostsStreak, Request::Odds)));
    assert_eq!(tab.attempt.position_for_odds(), None);
}

#[test]
fn giving_up_the_attempt_that_counts_asks_first_and_it_can_be_restored() {
    let device = Device::new();
    let mut tab = device.begin(DAILY);
    assert_eq!(tab.request(Request::Retry), [Effect::Ask(Question::GivesUpDay, Request::Retry)]);
    tab.confirm(Request::Retry);
    tab = tab.reloaded();
    tab.restore();
    tab.read_history();
    tab.win();
    assert_eq!(summary(&device).daily_streak(december(25), false), 1);
}

#[test]
fn a_copied_board_is_still_assisted_after_a_retry_a_discard_and_a_reload() {
    for moves in 0..2 {
        let device = Device::new();
        let mut tab = device.visit(DAILY);
        (0..moves).for_each(|_| drop(tab.advance()));
        tab.send(Event::Helped(Assist::Shared));
        tab.request(Request::Retry);
        tab.flag();
        device.profile().discard(tab.save().id, device.now().unix_ms);
        assert!(!tab.reloaded().assists().is_empty());
        device.visit(DAILY).win();
        assert!(!device.history()[0].assists.is_empty());
        assert_eq!(summary(&device).daily_streak(december(25), false), 0);
    }
}

#[test]
fn a_day_won_with_help_is_told_from_one_won_alone() {
    let device = Device::new();
    device.visit("minesweeper/daily?date=2026-12-24").win();
    let mut tab = device.begin(DAILY);
    tab.send(Event::Helped(Assist::Hint));
    tab.win();
    let days = [24, 25].map(|day| summary(&device).day(december(day)).unwrap());
    assert_eq!(
        days.map(|it| (it.ending, it.assisted)),
        [(Ending::Won, false), (Ending::Won, true)]
    );
}

#[test]
fn a_page_keeps_its_game_and_its_result_past_midnight() {
    let device = Device::new();
    device.wait(12 * HOUR_MS - 120_000);
    let tab = device.begin(DAILY);
    device.wait(240_000);
    let mut reloaded = tab.reloaded();
    assert_eq!(reloaded.game(), tab.game());
    reloaded.win();
    assert_eq!(reloaded.revisited().status(), Status::Won);
    assert_eq!(reloaded.reloaded().status(), Status::Won);
    assert_eq!(summary(&device).daily_streak(december(26), false), 1);
    assert_eq!(device.visit(DAILY).save().source.date(), Some(december(26)));
}

#[test]
fn a_future_day_can_be_played_and_does_not_count() {
    let device = Device::new();
    device.visit(DAILY).win();
    device.visit(TOMORROWS).win();
    assert_eq!(device.history()[0].assists, Assist::Early);
    let summary = summary(&device);
    assert_eq!((summary.best_daily_streak(), summary.day(december(26))), (1, None));
}

#[test]
fn a_board_that_was_opened_early_but_begun_on_its_day_counts() {
    let device = Device::new();
    let mut tab = device.visit(TOMORROWS);
    assert_eq!(tab.assists(), Assist::Early);
    device.wait(DAY_MS);
    tab.win();
    assert_eq!(
        (tab.assists(), summary(&device).daily_streak(december(26), false)),
        (Assists::new(), 1)
    );
}

#[test]
fn the_first_attempt_stands_when_the_clock_is_set_back() {
    let device = Device::new();
    device.visit(DAILY).win();
    device.flush();
    device.move_clock(-HOUR_MS);
    device.begin(DAILY).lose();
    assert_eq!(summary(&device).day(december(25)).unwrap().ending, Ending::Won);
}

#[test]
fn a_day_that_was_begun_on_time_counts_though_the_clock_goes_back_before_its_end() {
    let device = Device::new();
    let mut tab = device.begin(DAILY);
    device.move_clock(-365 * DAY_MS);
    tab.win();
    assert_eq!(summary(&device).daily_streak(december(25), false), 1);
}
