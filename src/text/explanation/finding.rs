//! What the analysis board says of a position, which may be only a part of its board.

use ninesquare_engine::minesweeper::{CellId, Conflict, Cut, Face, Finding, Position, Sketch};

use super::conflict::explain_conflict;
use super::hint::explain_hint;
use super::parts::{Explanation, Paint, Piece, Tone};
use super::writer::Writer;
use crate::text::figures::percent;
use crate::text::locale::{Locale, say};

/// Its cells are the sketch's.
pub fn explain_finding(finding: &Finding, sketch: &Sketch, locale: Locale) -> Explanation {
    let size = sketch.cut.extend(sketch.size());
    let mut writer = Writer::new(size, locale);
    let explanation = match finding {
        Finding::Hint(hint) => explain_hint(hint, size, locale),
        &Finding::Safest { cell: safest, risk } => {
            let cell = writer.cells(Tone::Guess, None, &[safest]);
            writer.add(say!(locale, analysis.no_safe_cell));
            writer.add(say!(locale, analysis.safest, cell, risk = percent(risk)));
            if sketch
                .cut
                .seen_cell(sketch.size(), safest)
                .is_some_and(|it| sketch.face(it) == Face::Flag)
            {
                writer.add(say!(locale, guess.flagged));
            }
            writer.finish(say!(locale, guess.rough_guess))
        }
        Finding::Nothing => {
            writer.add(say!(locale, analysis.no_safe_cell));
            writer.finish(say!(locale, hint.no_hint))
        }
        Finding::Impossible { conflict: Conflict::Untraced, .. } if sketch.whole().is_none() => {
            writer.add(say!(locale, hint.impossible));
            writer.finish(say!(locale, conflict.impossible))
        }
        Finding::Impossible { conflict, may_go_on } => {
            let shape = Position::new(size, sketch.total().unwrap_or(0), |_| None);
            let mut explanation = explain_conflict(conflict, &shape, locale);
            if *may_go_on != Cut::NONE {
                let gap = say!(locale, phrases.between_sentences);
                let more = say!(locale, analysis.fits_beyond, sides = may_go_on.sides().count());
                explanation.title = say!(locale, analysis.may_go_on).into();
                explanation.reason.push(Piece::Words([gap, &more].concat()));
            }
            explanation
        }
    };
    in_view(explanation, sketch, locale)
}

/// From the cells of the extended board to those that are seen. A chip says if it has others.
pub(super) fn in_view(
    mut explanation: Explanation,
    sketch: &Sketch,
    locale: Locale,
) -> Explanation {
    let seen = |cell: CellId| sketch.cut.seen_cell(sketch.size(), cell);
    for piece in explanation.look.iter_mut().chain(&mut explanation.reason) {
        let Piece::Chip { words, cells, .. } = piece else { continue };
        let shown: Vec<CellId> = cells.iter().copied().filter_map(seen).collect();
        if shown.len() < cells.len() {
            *words = match shown.is_empty() {
                true => say!(locale, analysis.unseen, cells = words.clone()),
                false => say!(locale, analysis.partly_unseen, cells = words.clone()),
            };
        }
        *cells = shown;
    }
    let paints = explanation.paints.into_iter();
    let paints = paints.filter_map(|paint| Some(Paint { cell: seen(paint.cell)?, ..paint }));
    Explanation { paints: paints.collect(), ..explanation }
}
