//! No guess is the deal of a player who has not chosen one, nor played Classic as the old default.

use ninesquare_engine::minesweeper::{Deal, Level};
use ninesquare_player::game::source::{Category, Source};
use ninesquare_player::profile::Profile;

use crate::support::{Device, fixture};

fn played(deal: Deal) -> Vec<Category> {
    vec![Category::Daily, Source::dealt(Level::Expert, deal, None).category()]
}

fn old_profile(deal: &str, chosen: &str) -> Profile {
    Profile::in_memory([
        ("settings".into(), format!(r#"{{"version":1,"theme":"dark","deal":"{deal}"}}"#)),
        ("chosen".into(), format!(r#"{{"version":1,"names":["{chosen}"]}}"#)),
    ])
}

#[test]
fn a_player_keeps_a_deal_that_they_chose_or_played() {
    for (stored, chosen, history, expected) in [
        ("classic", "theme", Deal::Opening, Deal::NoGuess),
        ("classic", "theme", Deal::Classic, Deal::Classic),
        ("classic", "deal", Deal::Opening, Deal::Classic),
        ("opening", "theme", Deal::Classic, Deal::Opening),
        ("no-guess", "theme", Deal::Classic, Deal::NoGuess),
    ] {
        let mut profile = old_profile(stored, chosen);
        assert!(profile.predates_default_deal());
        profile.adopt_default_deal(&played(history));
        assert_eq!((profile.settings().deal, profile.predates_default_deal()), (expected, false));
    }
}

#[test]
fn a_player_with_no_settings_is_asked_about_only_once() {
    let mut profile = Profile::in_memory([("order".into(), r#"{"version":1,"last":1}"#.into())]);
    assert!(profile.predates_default_deal());
    profile.adopt_default_deal(&[]);
    assert_eq!((profile.settings().deal, profile.predates_default_deal()), (Deal::NoGuess, false));
}

#[test]
fn a_classic_game_under_the_new_default_changes_nothing() {
    let device = Device::new();
    device.begin("minesweeper?level=expert&deal=classic");
    let mut profile = device.profile();
    profile.adopt_default_deal(&played(Deal::Classic));
    assert_eq!(
        (profile.settings().deal, profile.settings().level()),
        (Deal::NoGuess, Level::Expert)
    );
}

#[test]
fn an_old_backup_brings_classic_only_with_classic_games() {
    let backup = fixture("backup-v1.json").replace(r#""deal":"no-guess""#, r#""deal":"classic""#);
    let mut file: serde_json::Value = serde_json::from_str(&backup).unwrap();
    (file["saves"], file["history"]) = (serde_json::json!([]), serde_json::json!([]));
    let without = Device::new();
    without.import(&file.to_string());
    assert_eq!(without.profile().settings().deal, Deal::NoGuess);

    let (player, with) = (Device::new(), Device::new());
    player.begin("minesweeper?level=expert&deal=classic").lose();
    file["history"] =
        serde_json::from_str::<serde_json::Value>(&player.export()).unwrap()["history"].take();
    with.import(&file.to_string());
    assert_eq!(with.profile().settings().deal, Deal::Classic);
}
