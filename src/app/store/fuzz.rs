//! What must hold for any bytes at all. The targets in `tests/fuzz` call these.

use super::backup::{self, Backup};
use super::json::{self, Read};
use super::record::{self, Entry};
use super::{Category, NoughtsSave, Save, Settings, Summary, Tally, csv, local};
use crate::app::input::form::read_field;
use crate::app::routes::{self, Route};
use crate::app::text::Lang;
use crate::engine::Date;
use crate::engine::minesweeper::Deal;

/// Whatever is read as a stored value is written in a form that reads back the same.
pub fn stored(bytes: &[u8]) {
    fn check<T: PartialEq>(text: &str, read: Read<T>, write: fn(&T) -> String) {
        if let Ok(value) = json::read(text, read) {
            assert!(json::read(&write(&value), read) == Ok(value));
        }
    }
    let text = &String::from_utf8_lossy(bytes);
    check(text, Settings::read, Settings::write);
    check(text, Save::read, Save::write);
    check(text, NoughtsSave::read, NoughtsSave::write);
    check(text, Tally::read, |&(opponent, tally)| tally.write(opponent));
    check(text, Entry::read, Entry::write);

    let sample = include_str!("../../../tests/fixtures/formats/record-v1.json");
    let entry = json::read(text, Entry::read).or_else(|_| json::read(sample, Entry::read)).unwrap();
    let _ = (entry.decode(), csv::write(std::slice::from_ref(&entry)));
    let mut summary = Summary::read(Category::Daily, bytes).unwrap_or_default();
    summary.add(&entry);
    summary.daily_streak(Date::new(2026, 12, 25).unwrap());
}

/// A backup is refused with a message, or merging it twice is the same as merging it once.
pub fn backup(bytes: &[u8]) {
    let checked = Backup::read(bytes).and_then(|mut backup| {
        (0..backup.history.len()).try_for_each(|index| backup.check(index)).map(|()| backup)
    });
    let backup = match checked {
        Ok(backup) => backup,
        Err(error) => return assert_ne!(error.describe(Lang::En), error.describe(Lang::Zh)),
    };
    local::erase();
    let mut history = Vec::new();
    let [once, twice] = [(); 2].map(|()| {
        backup.merge_local(&|_| false);
        backup.history.iter().for_each(|entry| record::insert(&mut history, entry.clone()));
        backup::write(&history, Vec::new())
    });
    assert_eq!(once, twice);
    assert!(Backup::read(once.as_bytes()).is_ok());
}

/// An address is refused with a message, or is a route whose own address reads back the same.
pub fn address(bytes: &[u8]) {
    fn read(address: &str) -> Result<Route, routes::LinkError> {
        let (rest, fragment) = address.split_once('#').unwrap_or((address, ""));
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        routes::language(query);
        Route::parse(path, query, fragment)
    }
    match read(&String::from_utf8_lossy(bytes)) {
        // Any key is looked up, but only the history's own are written, and they need no escapes.
        Ok(Route::Recorded(_)) => {}
        Ok(route) => assert_eq!(read(&route.address(None)), Ok(route)),
        Err(error) => assert_ne!(error.describe(Lang::En), error.describe(Lang::Zh)),
    }
}

/// Three lines, as the custom form's fields, are refused or make a board that the deal can lay.
pub fn form(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.splitn(3, '\n');
    let typed = [(); 3].map(|()| lines.next().unwrap_or_default());
    for (deal, large) in Deal::ALL.into_iter().flat_map(|deal| [(deal, false), (deal, true)]) {
        match read_field(typed, large, deal) {
            Ok(field) => assert!((1..=deal.max_mines(field.size())).contains(&field.mines())),
            Err(error) => assert_ne!(error.describe(Lang::En), error.describe(Lang::Zh)),
        }
    }
}
