//! What follows from pencil marks, in words.

use ninesquare_engine::minesweeper::{Consequences, Fit, Sketch};

use super::finding::in_view;
use super::parts::{Explanation, Tone};
use super::writer::Writer;
use crate::text::locale::{Locale, say};

/// Its cells are the sketch's.
pub fn explain_consequences(found: &Consequences, sketch: &Sketch, locale: Locale) -> Explanation {
    let mut writer = Writer::new(sketch.cut.extend(sketch.size()), locale);
    let (mut results, supposing) = (Vec::new(), say!(locale, thinking.supposing));
    writer.cells(Tone::Known, None, &found.known);
    if !found.safe.is_empty() {
        let cells = writer.cells(Tone::Blue, None, &found.safe);
        results.push(say!(locale, thinking.would_be_safe, cells));
    }
    if !found.mines.is_empty() {
        let cells = writer.cells(Tone::Purple, None, &found.mines);
        results.push(say!(locale, thinking.would_be_mines, cells));
    }
    let has_steps = !results.is_empty();
    if has_steps {
        writer.add(say!(locale, thinking.result, supposing, result = writer.clauses(results)));
    }
    let broken = match &found.outcome {
        Fit::TooMany(clue) => {
            Err(say!(locale, suppose.too_many, number = writer.number(clue, None)))
        }
        Fit::TooFew(clue) => Err(say!(locale, suppose.too_few, number = writer.number(clue, None))),
        Fit::Clash(cells) => {
            Err(say!(locale, suppose.tangle, numbers = writer.cells(Tone::Clue, None, cells)))
        }
        Fit::NoLayout => Err(say!(locale, thinking.no_layout).into()),
        Fit::Fits => Ok(say!(locale, thinking.fits)),
        Fit::TooHard => Ok(say!(locale, thinking.may_fit)),
    };
    match broken {
        Ok(sentence) => writer.add(sentence),
        Err(result) => {
            writer.add(match has_steps {
                true => say!(locale, suppose.but_then, result),
                false => say!(locale, thinking.result, supposing, result),
            });
            writer.add(say!(locale, thinking.mark_is_wrong));
        }
    }
    in_view(writer.finish(say!(locale, proof.what_if)), sketch, locale)
}
