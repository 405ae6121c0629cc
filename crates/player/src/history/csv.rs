//! The history as a table for spreadsheets.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::Deal;
use ninesquare_engine::minesweeper::replays::Mode;
use time::UtcDateTime;

use crate::game::source::Category;
use crate::history::record::Record;

const HEADER: [&str; 16] = [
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
];

/// One row for each game of a list that has the newest first. The table has the oldest first.
pub fn write(history: &[Record]) -> Result<Vec<u8>, csv::Error> {
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    table.write_record(HEADER)?;
    for record in history.iter().rev() {
        table.serialize(row(record))?;
    }
    Ok(table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn row(record: &Record) -> impl serde::Serialize {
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
