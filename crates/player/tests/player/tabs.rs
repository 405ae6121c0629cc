//! Two tabs play one game.

use ninesquare_engine::minesweeper::Status;
use ninesquare_player::attempt::{Event, Request};
use ninesquare_player::game::assist::Assist;
use ninesquare_player::profile::{Store, news_of_ending};
use ninesquare_player::storage::json::Stored;

use crate::support::{DAILY, DEALT, Device};

#[test]
fn a_move_in_a_tab_that_is_behind_adds_to_the_other_tabs_moves() {
    let device = Device::new();
    let (mut first, mut second) = (device.begin(DEALT), device.visit(DEALT));
    first.flag();
    second.advance();
    first.catch_up();
    assert_eq!((first.game().moves().len(), first.game()), (3, second.game()));
    assert_eq!(device.saves().len(), 1);
}

#[test]
fn a_game_finished_in_one_tab_shows_its_result_in_the_other() {
    let device = Device::new();
    let mut first = device.begin(DEALT);
    let (mut told, mut untold) = (device.visit(DEALT), device.visit(DEALT));
    first.win();
    untold.send(Event::Resume);

    let (key, text) = first.profile.texts().into_iter().find(|it| it.0.contains("outbox")).unwrap();
    device.flush();
    told.send(Event::Elsewhere(news_of_ending(&told.attempt, &key, &text).unwrap()));
    assert_eq!([told.game(), untold.game()], [first.game(); 2]);
    assert_eq!((device.saves(), device.history().len()), (vec![], 1));
}

#[test]
fn a_tab_that_slept_through_the_end_leaves_no_ghost() {
    let device = Device::new();
    let (mut first, mut second) = (device.begin(DEALT), device.visit(DEALT));
    first.win();
    device.flush();
    second.send(Event::Resume);
    assert_eq!(second.status(), Status::Ready);
    assert_eq!((device.saves(), device.history().len()), (vec![], 1));
}

#[test]
fn a_day_has_one_attempt_whichever_tab_begins_it() {
    let device = Device::new();
    let mut second = device.visit(DAILY);
    let first = device.begin(DAILY);
    second.catch_up();
    assert_eq!(second.save(), first.save());
}

#[test]
fn odds_left_on_in_another_tab_never_cost_the_day_unasked() {
    let device = Device::new();
    let mut second = device.visit(DAILY);
    second.request(Request::Odds);
    device.begin(DAILY);
    second.catch_up();
    second.send(Event::Resume);
    assert_eq!((second.status(), second.attempt.position_for_odds()), (Status::Playing, None));
}

#[test]
fn a_game_is_restored_only_once() {
    let device = Device::new();
    let mut first = device.begin(DEALT);
    first.request(Request::NewGame);
    let mut second = device.visit(DEALT);
    let offer = second.restorable().unwrap();
    first.restore();
    first.win();
    second.send(Event::Restore(offer));
    assert_eq!((second.status(), device.saves()), (Status::Ready, vec![]));
}

#[test]
fn help_in_a_tab_that_is_behind_is_not_forgotten() {
    let device = Device::new();
    let mut second = device.visit(DAILY);
    device.begin(DAILY);
    second.send(Event::Helped(Assist::Shared));
    assert_eq!(device.saves()[0].assists, Assist::Shared);

    let (mut first, mut second) = (device.begin(DEALT), device.visit(DEALT));
    first.request(Request::NewGame);
    second.send(Event::Helped(Assist::Shared));
    assert_eq!(first.restorable(), None);
}

/// Tabs in different processes see each other's writes late, and so can write over them.
#[test]
fn moves_and_help_that_another_tab_wrote_over_are_stored_again() {
    let mut device = Device::new();
    let mut tab = device.begin(DEALT);
    let (key, stale) = (format!("save:{}", tab.save().id), tab.save().to_json());
    tab.send(Event::Helped(Assist::Hint));
    for flags in 0..2 {
        device.set(&key, &stale).unwrap();
        tab.catch_up();
        let save = device.saves().remove(0);
        assert_eq!((save.game.flag_count(), save.assists), (flags, Assist::Hint.into()));
        tab.flag();
    }
}
