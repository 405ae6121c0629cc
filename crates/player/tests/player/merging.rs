//! What an import does to what is on the device.

use ninesquare_engine::minesweeper::Deal;
use ninesquare_engine::tictactoe::Opponent;
use ninesquare_player::attempt::{Event, Request};
use ninesquare_player::game::assist::Assist;
use ninesquare_player::history::record::Ending;
use ninesquare_player::profile::Store;
use ninesquare_player::settings::{Settings, Theme};
use ninesquare_player::tictactoe::{Rival, Tally};

use crate::support::{DEALT, Device, HOUR_MS, fixture};

fn endings(device: &Device) -> Vec<Ending> {
    device.history().iter().map(|record| record.ending).collect()
}

#[test]
fn moves_decide_which_copy_is_further_on_and_never_the_clock() {
    let (device, other) = (Device::new(), Device::seeded(1));
    let mut tab = device.begin(DEALT);
    let earlier = device.export();
    device.move_clock(-HOUR_MS);
    tab = tab.reloaded();
    tab.flag();
    device.import(&earlier);
    assert_eq!(device.saves()[0].game, *tab.game());

    other.import(&earlier);
    other.import(&device.export());
    assert_eq!(other.saves()[0].game, *tab.game());
}

#[test]
fn an_import_does_not_bring_back_a_move_that_was_undone_since() {
    let device = Device::new();
    let mut tab = device.begin(DEALT);
    tab.flag();
    let flagged = device.export();
    tab.request(Request::Undo);
    device.import(&flagged);
    assert_eq!(device.saves()[0].game.flag_count(), 0);
}

#[test]
fn two_copies_of_a_game_have_the_help_of_both() {
    let (device, other) = (Device::new(), Device::seeded(1));
    let mut tab = device.begin(DEALT);
    other.import(&device.export());
    other.visit(DEALT).send(Event::Helped(Assist::Hint));
    tab.flag();
    device.import(&other.export());
    let save = device.saves().remove(0);
    assert_eq!((save.game.flag_count(), save.assists), (1, Assist::Hint.into()));
}

#[test]
fn an_import_does_not_bring_back_a_game_that_has_ended_since() {
    let device = Device::new();
    let mut tab = device.begin(DEALT);
    let in_progress = device.export();
    tab.win();
    device.import(&in_progress);
    assert_eq!((device.saves(), endings(&device)), (vec![], vec![Ending::Won]));
}

#[test]
fn a_game_finished_on_another_device_ends_here_and_counts_once() {
    let (device, other) = (Device::new(), Device::seeded(1));
    device.begin(DEALT);
    other.import(&device.export());
    other.visit(DEALT).win();
    device.import(&other.export());
    assert_eq!((device.saves(), endings(&device)), (vec![], vec![Ending::Won]));
}

#[test]
fn moves_that_the_finishing_device_never_saw_live_on_as_a_retry() {
    let (device, other) = (Device::new(), Device::seeded(1));
    let mut tab = device.begin(DEALT);
    other.import(&device.export());
    other.visit(DEALT).win();
    tab.flag();
    device.import(&other.export());
    let save = device.saves().remove(0);
    assert_eq!((&save.game, save.assists), (tab.game(), Assist::Retry.into()));
    assert_eq!(endings(&device), [Ending::Won]);
}

#[test]
fn a_game_that_was_restored_since_an_export_is_not_imported_as_abandoned() {
    let device = Device::new();
    let mut tab = device.begin(DEALT);
    tab.request(Request::NewGame);
    let given_up = device.export();
    tab.restore();
    device.import(&given_up);
    assert_eq!((device.saves().len(), endings(&device)), (1, vec![]));
    tab.win();
    device.import(&given_up);
    assert_eq!(endings(&device), [Ending::Won]);
}

#[test]
fn an_import_keeps_chosen_settings_and_the_higher_of_each_count() {
    let mut device = Device::new();
    let tally = r#"{"version":1,"opponent":"classic","won":1,"drawn":7,"lost":0}"#;
    device.set("tally:classic", tally).unwrap();
    let (mut profile, rival) = (device.profile(), Rival::Computer(Opponent::Classic));
    profile.choose_settings(&Settings { theme: Theme::Light, ..Settings::default() });
    device.import(&fixture("backup-v1.json"));
    assert_eq!(profile.tally(rival), Tally { rival, won: 3, drawn: 7, lost: 1 });
    assert_eq!((profile.settings().theme, profile.settings().deal), (Theme::Light, Deal::NoGuess));
}

#[test]
fn a_setting_put_back_to_its_default_stays_through_an_import() {
    let device = Device::new();
    device.profile().choose_settings(&Settings { theme: Theme::Dark, ..Settings::default() });
    let dark = device.export();
    device.profile().choose_settings(&Settings::default());
    device.import(&dark);
    assert_eq!(device.profile().settings(), Settings::default());
}
