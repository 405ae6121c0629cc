//! A game is assisted only once help has really been given.

use ninesquare_engine::minesweeper::{CellId, Status};
use ninesquare_player::address::{Address, ReviewParams};
use ninesquare_player::attempt::{Effect, Event, Question, Request};
use ninesquare_player::game::assist::{Assist, Assists};
use ninesquare_player::history::record::Ending;
use ninesquare_player::pencil::Pencil;
use ninesquare_player::profile::Store;

use crate::support::{DAILY, DEALT, Device, FIXED, Tab};

/// Wins the game, and gives the help that its record has.
fn help_in_win(mut tab: Tab) -> Assists {
    tab.win();
    tab.device.history()[0].assists
}

#[test]
fn giving_the_mines_away_asks_first_and_a_cancelled_share_costs_nothing() {
    let mut tab = Device::new().begin(DEALT);
    assert_eq!(tab.request(Request::Share), [Effect::Ask(Question::ShowsMines, Request::Share)]);
    assert!(matches!(tab.confirm(Request::Share)[..], [Effect::Share { spoils: true, .. }]));
    assert_eq!(help_in_win(tab), Assists::new());
}

#[test]
fn a_link_without_the_mines_is_shared_without_asking() {
    let device = Device::new();
    for (mut tab, link) in
        [(device.visit(DEALT), DEALT), (device.begin(DAILY), "minesweeper/daily?date=2026-12-25")]
    {
        let share = Effect::Share { address: link.parse().unwrap(), spoils: false };
        assert_eq!(tab.request(Request::Share), [share]);
    }
}

#[test]
fn a_hint_that_never_shows_costs_nothing() {
    let mut tab = Device::new().begin(DEALT);
    assert_eq!(tab.request(Request::Hint), [Effect::Hint]);
    assert_eq!(help_in_win(tab), Assists::new());
}

#[test]
fn help_that_was_given_outlasts_a_reload_and_the_result_says_which() {
    for assist in [Assist::Hint, Assist::Odds, Assist::Shared] {
        let mut tab = Device::new().begin(DEALT);
        tab.send(Event::Helped(assist));
        assert_eq!(help_in_win(tab.reloaded()), assist);
    }
}

#[test]
fn a_share_that_completes_after_the_page_was_left_still_counts_as_help() {
    let tab = Device::new().begin(DEALT);
    tab.device.profile().note_help(tab.save().id, Assist::Shared);
    assert_eq!(help_in_win(tab.revisited()), Assist::Shared);
}

#[test]
fn undoing_a_flag_is_no_help_and_undoing_an_opened_cell_is() {
    let mut tab = Device::new().begin(DEALT);
    tab.advance();
    tab.flag();
    tab.request(Request::Undo);
    assert_eq!((tab.game().flag_count(), tab.assists()), (0, Assists::new()));
    tab.request(Request::Undo);
    assert_eq!(help_in_win(tab), Assist::Undo);
}

#[test]
fn pencil_marks_go_on_with_a_game_whose_loss_is_undone() {
    let mut tab = Device::new().begin(DEALT);
    let (lost, marks) = (tab.save().id, Pencil(vec![(tab.covered(false).unwrap(), true)]));
    tab.device.profile().set_pencil(lost, marks.clone());
    tab.lose();
    tab.request(Request::Undo);
    let pencil = |id| tab.device.profile().pencil(id);
    assert_eq!((pencil(tab.reloaded().save().id), pencil(lost)), (marks, Pencil::default()));
}

#[test]
fn an_undone_loss_keeps_its_pencil_marks_beside_those_of_a_later_release() {
    let mut tab = Device::new().begin(DEALT);
    let (lost, marks) = (tab.save().id, Pencil(vec![(tab.covered(false).unwrap(), true)]));
    let later = format!(r#"{{"version":99,"games":[["{lost}",[]]]}}"#);
    tab.device.set("pencil", &later).unwrap();
    tab.device.profile().set_pencil(lost, marks.clone());
    tab.lose();
    tab.request(Request::Undo);
    assert_eq!(tab.device.profile().pencil(tab.save().id), marks);
    assert_eq!(tab.device.get("pencil"), Some(later));
}

#[test]
fn odds_and_a_hint_before_the_first_click_are_no_help() {
    for link in [DEALT, DAILY] {
        let mut tab = Device::new().visit(link);
        assert_eq!(tab.request(Request::Hint), [Effect::PointOut(CellId::new(0))]);
        tab.request(Request::Odds);
        tab.send(Event::Helped(Assist::Odds));
        tab.send(Event::HideOdds);
        assert_eq!(help_in_win(tab), Assists::new());
    }
}

#[test]
fn the_odds_go_off_for_a_new_game_that_could_count() {
    let mut tab = Device::new().begin(DEALT);
    tab.request(Request::Odds);
    tab.request(Request::Retry);
    assert!(tab.attempt.shows_odds());
    tab.request(Request::NewGame);
    assert!(!tab.attempt.shows_odds());
}

#[test]
fn a_loss_stands_when_it_is_undone_and_what_follows_is_assisted() {
    let device = Device::new();
    let mut tab = device.begin(DEALT);
    device.wait(1_000);
    tab.lose();
    device.wait(8_000);
    tab.request(Request::Undo);
    assert_eq!(tab.status(), Status::Playing);
    assert_eq!(tab.attempt.clock().read(device.now().monotonic_ms + 500.0), 1_500);
    tab.win();
    let results = device.history().into_iter().map(|record| (record.ending, record.assists));
    assert!(results.eq([(Ending::Won, Assist::Undo.into()), (Ending::Lost, Assists::new())]));
}

#[test]
fn a_board_from_a_link_and_a_retry_are_known() {
    assert_eq!(help_in_win(Device::new().visit(FIXED)), Assist::Known);
    let mut tab = Device::new().begin(DEALT);
    tab.request(Request::Retry);
    tab.request(Request::Retry);
    assert_eq!(help_in_win(tab), Assist::Retry);
}

#[test]
fn sharing_the_mines_of_a_retry_ends_the_chance_to_restore_the_first_try() {
    let mut tab = Device::new().begin(DEALT);
    tab.request(Request::Retry);
    tab.send(Event::Helped(Assist::Shared));
    assert_eq!(tab.restorable(), None);
}

#[test]
fn a_shared_replay_and_its_challenge_are_marked_with_their_help() {
    let mut tab = Device::new().begin(DEALT);
    tab.send(Event::Helped(Assist::Hint));
    tab.win();
    let [Effect::Share { address, .. }] = &tab.request(Request::Share)[..] else { panic!() };
    let Ok(Address::Review(ReviewParams::Replay { assists, .. })) = address.to_link(None).parse()
    else {
        panic!("{address:?} is no replay")
    };
    assert_eq!(assists, Assist::Hint);
    let rival = Device::seeded(1).follow(&Address::of_challenge(tab.save()).unwrap());
    assert_eq!(rival.save().challenge.unwrap().assists, Assist::Hint);
}
