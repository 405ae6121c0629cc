//! The flags that a click on a number places, and the settings of the assists.

use ninesquare_engine::minesweeper::{CellId, Deal, Size};
use ninesquare_player::attempt::{Effect, Question, Request};
use ninesquare_player::game::assist::Assist;
use ninesquare_player::input::Intent;
use ninesquare_player::input::number::Percentage;
use ninesquare_player::settings::{CellSize, Settings};
use ninesquare_player::storage::json::Stored;

use crate::support::{DAILY, Device, FIXED, Tab, fixture};

fn click(tab: &mut Tab, index: u16, auto_flag: bool) {
    let settings = Settings { auto_flag, ..Settings::default() };
    tab.send(tab.attempt.event_for(Intent::Chord(CellId::new(index)), &settings));
}

#[test]
fn a_number_flags_its_neighbours_only_when_they_must_be_mines_and_only_that_costs() {
    let mut tab = Device::new().visit(FIXED);
    tab.dig(2);
    click(&mut tab, 1, true);
    tab.dig(3);
    click(&mut tab, 1, false);
    assert_eq!((tab.game().flag_count(), tab.assists()), (0, Assist::Known.into()));
    click(&mut tab, 1, true);
    assert_eq!(Vec::from_iter(tab.game().flags()), [CellId::new(0)]);
    assert_eq!(tab.reloaded().assists(), Assist::Known | Assist::AutoFlag);
}

#[test]
fn in_the_daily_board_it_asks_first() {
    let request = Request::FlagRound(CellId::new(0));
    assert_eq!(
        Device::new().begin(DAILY).request(request),
        [Effect::Ask(Question::CostsStreak, request)]
    );
}

#[test]
fn the_fixture_with_assists_keeps_its_meaning() {
    let mut settings = Settings {
        cell_size: CellSize::Tiny,
        deal: Deal::Classic,
        default_deal: Deal::Classic,
        custom_share: Percentage::read("16.5%"),
        flag_mode: true,
        auto_flag: true,
        dim_done: true,
        hide_clock: true,
        sounds: true,
        pointer_keys: true,
        ..Settings::default()
    };
    settings.zooms.set(Size::new(30, 16).unwrap(), Some(38));
    assert_eq!(Settings::from_json(&fixture("settings-v1-assists.json")), Ok(settings));
    assert_eq!(settings.to_json(), fixture("settings-v1-assists.json"));
}

#[test]
fn a_hint_points_out_a_start_that_was_passed_over() {
    let mut tab = Device::new().visit(FIXED);
    tab.dig(3);
    assert_eq!(tab.request(Request::Hint), [Effect::PointOut(CellId::new(1))]);
}
