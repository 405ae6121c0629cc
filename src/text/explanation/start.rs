//! A first click that is promised to be safe. It needs no worker, so it is there at once.

use ninesquare_engine::minesweeper::{CellId, Size};

use super::parts::{Explanation, Tone};
use super::writer::Writer;
use crate::text::locale::{Locale, say};

/// `was_ignored`: the game was lost at a first click elsewhere.
pub fn explain_start(start: CellId, was_ignored: bool, size: Size, locale: Locale) -> Explanation {
    let mut writer = Writer::new(size, locale);
    let cell = writer.cells(Tone::Safe, None, &[start]);
    let (title, sentence) = match was_ignored {
        true => (say!(locale, verdict.avoidable), say!(locale, coach.could_begin_with, cell)),
        false => (say!(locale, coach.first_click), say!(locale, coach.begin_with, cell)),
    };
    writer.add(sentence);
    writer.finish(title)
}
