//! Settings, saves, tallies, records and summaries, as storage may hand them back.
#![no_main]

use std::fmt::Debug;

use ninesquare_engine::Date;
use ninesquare_player::game::save::Save;
use ninesquare_player::history::csv;
use ninesquare_player::history::record::Record;
use ninesquare_player::history::summary::Summary;
use ninesquare_player::profile::Profile;
use ninesquare_player::settings::Settings;
use ninesquare_player::storage::json::Stored;
use ninesquare_player::tictactoe::{Match, Tally};

const RECORD: &str = include_str!("../../fixtures/formats/record-v1.json");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &*String::from_utf8_lossy(bytes);
    read::<Settings>(text);
    read::<Save>(text);
    read::<Match>(text);
    read::<Tally>(text);

    let record = read::<Record>(text).or_else(|| read(RECORD)).unwrap();
    let _ = record.to_save();
    csv::write(std::slice::from_ref(&record)).unwrap();
    let mut summary = Summary::from_bytes(bytes).unwrap_or_default();
    summary.add(&record);
    summary.daily_streak(Date::new(2026, 12, 25).unwrap(), false);

    // These three are read only through a profile.
    let keys = ["given-up:0", "order", "chosen"];
    let mut profile = Profile::in_memory(keys.map(|key| (key.into(), text.into())));
    profile.note_order(record.key.order);
    profile.choose_settings(&Settings::default());
    let given_up = profile.pending();
    profile.settle();
    assert_eq!(profile.outbox(), given_up);
});

/// Whatever is read is written in a form that reads back the same.
fn read<T: Stored + PartialEq + Debug>(text: &str) -> Option<T> {
    let value = T::from_json(text).ok()?;
    assert_eq!(T::from_json(&value.to_json()).as_ref(), Ok(&value));
    Some(value)
}
