//! The history as a table for spreadsheets. No field can hold a comma or a quote.

use std::fmt::Write;

use super::Source;
use super::record::Entry;
use crate::engine::Date;

const HEADER: &str = "ended_utc,level,deal,daily_date,width,height,mines,outcome,seconds,3bv,\
                      3bv_solved,clicks,3bv_per_second,efficiency_percent,assisted,avoidable\r\n";
const DAY_SECONDS: u64 = 24 * 60 * 60;

/// One row for each game of a list in key order, oldest first.
pub(super) fn write(entries: &[Entry]) -> String {
    let mut table = String::from(HEADER);
    for entry in entries.iter().rev() {
        let _ = write_row(&mut table, entry);
    }
    table
}

fn write_row(table: &mut String, entry: &Entry) -> std::fmt::Result {
    let seconds = entry.ended_at / 1_000;
    if let Some(date) = Date::from_number((seconds / DAY_SECONDS) as u32) {
        let time = (seconds % DAY_SECONDS) as u32;
        write!(table, "{date} {:02}:{:02}:{:02}", time / 3_600, time / 60 % 60, time % 60)?;
    }
    match entry.source {
        Source::Dealt { level, deal } => write!(table, ",{},{},", level.key(), deal.key())?,
        Source::Fixed { .. } => table.push_str(",fixed,,"),
        Source::Daily { date, .. } => write!(table, ",daily,no-guess,{date}")?,
    }
    let (size, score) = (entry.field.size(), entry.score);
    write!(table, ",{},{},{}", size.width(), size.height(), entry.field.mines())?;
    let (outcome, ms) = (entry.outcome.key(), score.time_ms);
    write!(table, ",{outcome},{}.{:03}", ms / 1_000, ms % 1_000)?;
    write!(table, ",{},{},{},", score.bbbv, score.solved, score.clicks)?;
    if let Some(speed) = score.speed_hundredths() {
        write!(table, "{}.{:02}", speed / 100, speed % 100)?;
    }
    write!(table, ",{},{},", score.efficiency_percent().unwrap_or(0), entry.assisted)?;
    if let Some(avoidable) = entry.avoidable {
        write!(table, "{avoidable}")?;
    }
    table.write_str("\r\n")
}
