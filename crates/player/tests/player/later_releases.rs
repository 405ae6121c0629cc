//! What a later release has stored is carried along untouched.

use ninesquare_player::history::record::Record;
use ninesquare_player::profile::Store;
use ninesquare_player::settings::{Settings, Theme};
use ninesquare_player::storage::json::Stored;
use serde_json::{Value, json};

use crate::support::{Device, fixture};

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A fixture with one more field.
fn extended(name: &str) -> Value {
    let mut value = parsed(&fixture(name));
    value["mascot"] = json!({ "name": "雷", "legs": [8] });
    value
}

#[test]
fn an_export_has_the_fields_that_this_release_does_not_know() {
    let mut record = extended("record-v1-import.json");
    record["import"]["player"] = json!("Ann");
    let values = [
        ("settings", "/settings", extended("settings-v1.json")),
        ("save:00000000000000a1", "/saves/0", extended("save-v1.json")),
        ("tic-tac-toe:two-player", "/tic_tac_toe/0", extended("tic-tac-toe-v1.json")),
        ("tally:classic", "/tallies/1", extended("tally-v1.json")),
        ("progress", "/progress", extended("progress-v1-slow.json")),
        ("drills", "/drills", extended("drills-v1-focus.json")),
        ("outbox:1", "/history/0", record.clone()),
    ];
    let mut device = Device::new();
    values.iter().for_each(|(key, _, value)| device.set(key, &value.to_string()).unwrap());
    device.flush();
    let backup = parsed(&device.export());
    for (_, place, value) in &values {
        assert_eq!(backup.pointer(place), Some(value));
    }
    let other = Device::new();
    other.import(&device.export());
    assert_eq!(parsed(&other.export())["history"], json!([record]));
}

#[test]
fn a_change_here_keeps_the_unknown_fields_and_brings_back_no_known_one() {
    let mut device = Device::new();
    let stored = json!({ "version": 1, "sounds": true, "dim_done": false, "mascot": 7 });
    device.set("settings", &stored.to_string()).unwrap();
    let chosen = Settings { theme: Theme::Dark, dim_done: true, ..Settings::default() };
    device.profile().choose_settings(&chosen);
    assert_eq!(device.profile().settings(), chosen);
    assert_eq!(parsed(&device.get("settings").unwrap())["mascot"], 7);
}

#[test]
fn unknown_keys_and_newer_values_are_exported_by_their_keys() {
    let (mut device, newer) = (Device::new(), r#"{"version":2,"won":[1]}"#);
    device.set("hunt:1", "{ \"as it\" : \"was\" }").unwrap();
    device.set("tally:easy", newer).unwrap();
    let carried = json!({ "hunt:1": "{ \"as it\" : \"was\" }", "tally:easy": newer });
    assert_eq!(parsed(&device.export())["carried"], carried);

    let other = Device::new();
    other.import(&device.export());
    assert_eq!((other.get("hunt:1"), other.get("tally:easy")), (device.get("hunt:1"), None));
}

#[test]
fn what_the_exporting_release_could_not_read_is_imported_by_one_that_can() {
    let device = Device::new();
    device.import(&fixture("backup-v1-carried.json"));
    assert_eq!(device.profile().settings().theme, Theme::Dark);
    assert_eq!(device.history()[0].category().to_string(), "imported/3x2x1/weak-no-guess");
    assert_eq!(device.get("hunt:1").unwrap(), "{\"version\":1}");
}

#[test]
fn help_of_an_unknown_kind_is_still_told_beside_a_known_one() {
    let mut stored = parsed(&fixture("record-v1.json"));
    (stored["assisted"], stored["assists"]) = (json!(true), json!(["odds", "oracle"]));
    let written = Record::from_json(&stored.to_string()).unwrap().to_json();
    assert_eq!(parsed(&written)["assists"], json!(["odds", "other"]));
}
