//! Why a position is impossible, in words.

use ninesquare_engine::minesweeper::{Conflict, Position};

use super::parts::{Explanation, Tone};
use super::writer::Writer;
use crate::text::locale::{Locale, say};

pub fn explain_conflict(conflict: &Conflict, position: &Position, locale: Locale) -> Explanation {
    let mut writer = Writer::new(position.size(), locale);
    let (numbers, total) = (writer.cells(Tone::Clue, None, conflict.numbers()), position.mines());
    writer.add(match (conflict, conflict.numbers().len()) {
        (Conflict::Numbers(_), 1) => say!(locale, conflict.too_few_cells, numbers),
        (Conflict::Numbers(_), _) => say!(locale, conflict.clash, numbers),
        (Conflict::TotalTooHigh(_), 0) => say!(locale, conflict.no_room, total),
        (Conflict::TotalTooHigh(_), _) => say!(locale, conflict.too_high, numbers, total),
        (Conflict::TotalTooLow(_), 1..) => say!(locale, conflict.too_low, numbers, total),
        (Conflict::TotalSkipped(_), 1..) => say!(locale, conflict.skipped, numbers, total),
        _ => say!(locale, conflict.untraced).into(),
    });
    writer.finish(say!(locale, conflict.impossible))
}
