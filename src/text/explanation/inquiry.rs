//! The answer about one cell, in words.

use ninesquare_engine::minesweeper::{CellAnswer, CellId, Layout, Sketch};

use super::finding::in_view;
use super::parts::{Explanation, Tone};
use super::proof;
use super::writer::Writer;
use crate::text::figures::percent;
use crate::text::locale::{Locale, say};

/// `cell` and the explanation's cells are the sketch's.
pub fn explain_cell(
    answer: &CellAnswer,
    cell: CellId,
    sketch: &Sketch,
    locale: Locale,
) -> Explanation {
    let mut writer = Writer::new(sketch.cut.extend(sketch.size()), locale);
    let title = match answer {
        CellAnswer::Safe(proof) => {
            proof::reason(&mut writer, proof);
            say!(locale, thinking.is_safe)
        }
        CellAnswer::Mine(proof) => {
            proof::reason(&mut writer, proof);
            say!(locale, thinking.is_mine)
        }
        CellAnswer::Either { risk, layouts } => {
            let told = |layout| either(cell, *risk, layout, sketch, locale);
            let Some([with, without]) = layouts else { return told(None) };
            let Explanation { reason, paints, .. } = told(Some(without));
            return Explanation { other_layout: Some((reason, paints)), ..told(Some(with)) };
        }
        CellAnswer::TooHard => {
            writer.add(say!(locale, thinking.too_hard));
            say!(locale, thinking.no_answer)
        }
    };
    in_view(writer.finish(title), sketch, locale)
}

fn either(
    cell: CellId,
    risk: f64,
    layout: Option<&Layout>,
    sketch: &Sketch,
    locale: Locale,
) -> Explanation {
    let mut writer = Writer::new(sketch.cut.extend(sketch.size()), locale);
    let asked = sketch.cut.extended_cell(sketch.size(), cell).unwrap_or(cell);
    let sign = layout.map(|layout| if layout.is_mine(asked) { '✱' } else { '✓' });
    let cell = writer.cells(Tone::Purple, sign, &[asked]);
    writer.add(match (risk, sketch.whole()) {
        (0.0, _) => say!(locale, no_luck.would_be_safe, cell),
        (1.0, _) => say!(locale, no_luck.would_lose, cell),
        (_, Some(_)) => say!(locale, thinking.risk, cell, risk = percent(risk)),
        (_, None) => say!(locale, thinking.rough_risk, cell, risk = percent(risk)),
    });
    if let Some(layout) = layout {
        writer.cells(Tone::Known, None, &Vec::from_iter(layout.mines()));
        writer.add(match layout.is_mine(asked) {
            true => say!(locale, thinking.with_mine),
            false => say!(locale, thinking.without_mine),
        });
    }
    in_view(writer.finish(say!(locale, thinking.is_either)), sketch, locale)
}
