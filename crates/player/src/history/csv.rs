//! The history as a table for spreadsheets.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::Deal;
use ninesquare_engine::minesweeper::replays::Mode;
use time::UtcDateTime;

use crate::address::luck_key;
use crate::game::source::Category;
use crate::history::entry::Entry;
use crate::history::record::{Record, RecordKey};
use crate::history::summary::Summary;

const HEADER: [&str; 26] = [
    "ended_utc",
    "level",
    "deal",
    "daily_date",
    "width",
    "height",
    "mines",
    "outcome",
    "seconds",
    "3bv",
    "3bv_solved",
    "clicks",
    "3bv_per_second",
    "efficiency_percent",
    "assisted",
    "avoidable",
    "category",
    "source",
    "standard_level",
    "board_type",
    "logic",
    "luck",
    "help",
    "counts",
    "no_flags",
    "game",
];

/// One row for each game of a list that has the newest first. The table has the oldest first.
pub fn write(history: &[Record]) -> Result<Vec<u8>, csv::Error> {
    write_some(history, |_| true)
}

/// The same for the games that are wanted. What counts is still told from the whole history.
pub fn write_some(
    history: &[Record],
    is_wanted: impl Fn(RecordKey) -> bool,
) -> Result<Vec<u8>, csv::Error> {
    let daily = Summary::of(Category::Daily, history);
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    table.write_record(HEADER)?;
    for record in history.iter().rev().filter(|record| is_wanted(record.key)) {
        table.serialize((figures(record), kind(record, Entry::of(record, &daily))))?;
    }
    Ok(table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// All else that a filter or a best depends on.
fn kind(record: &Record, entry: Entry) -> impl serde::Serialize {
    let logic = if let Category::Dealt { logic, .. } = entry.category { logic } else { None };
    (
        entry.category,
        <&str>::from(entry.origin()),
        <&str>::from(entry.level),
        entry.deal().map(Deal::key),
        logic.map(|logic| logic.to_string()),
        luck_key(entry.rules()),
        record.assists.iter().map(<&str>::from).collect::<Vec<&str>>().join(" "),
        entry.counts,
        record.is_flagless(),
        record.key,
    )
}

fn figures(record: &Record) -> impl serde::Serialize {
    let (level, deal) = match record.category() {
        Category::Dealt { level, deal, .. } => (level.key(), Some(deal.key())),
        Category::Imported(_, mode) => ("imported", (mode != Mode::Standard).then(|| mode.key())),
        Category::Fixed => ("fixed", None),
        Category::Daily => ("daily", Some(Deal::NoGuess.key())),
    };
    let (size, score) = (record.field.size(), record.score);
    (
        utc(record.ended_at),
        level,
        deal,
        record.source.date(),
        (size.width(), size.height(), record.field.mines()),
        record.ending,
        format!("{:.3}", f64::from(score.time_ms) / 1_000.0),
        (score.bbbv, score.solved, score.clicks),
        score.speed_hundredths().map(|speed| format!("{:.2}", f64::from(speed) / 100.0)),
        score.efficiency_percent().unwrap_or(0),
        !record.assists.is_empty(),
        record.avoidable,
    )
}

fn utc(unix_ms: u64) -> Option<String> {
    let moment = UtcDateTime::from_unix_timestamp((unix_ms / 1_000) as i64).ok()?;
    let date = Date::new(moment.year() as u16, moment.month().into(), moment.day())?;
    let (hour, minute, second) = moment.as_hms();
    Some(format!("{date} {hour:02}:{minute:02}:{second:02}"))
}
