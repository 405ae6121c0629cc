//! A puzzle's solution, and why a wrong answer is wrong.

use ninesquare_engine::minesweeper::Hint;
use ninesquare_engine::minesweeper::puzzle::{Goal, Puzzle};
use ninesquare_worker::jobs::Posed;

use super::parts::{Explanation, Tone};
use super::proof;
use super::writer::Writer;
use crate::text::figures::percent;
use crate::text::locale::{Locale, say};

/// One step of the solution; where there is none, the odds of the best guess.
pub fn explain_step(posed: &Posed, step: usize, locale: Locale) -> Explanation {
    let mut writer = Writer::new(posed.puzzle.diagram().size(), locale);
    if let Some(proof) = posed.solution.get(step).and_then(Hint::proof) {
        proof::reason(&mut writer, proof);
        return writer.finish(proof::title(proof, locale));
    }
    let cells = writer.cells(Tone::Guess, None, &Vec::from_iter(posed.puzzle.answers()));
    writer.add(say!(locale, solution.none_is_safe));
    if let Some([lowest, next]) = posed.risks.map(|risks| risks.map(percent)) {
        writer.add(say!(locale, solution.lowest_risk, cells, lowest, next));
    }
    writer.finish(say!(locale, guess.best_guess))
}

/// What the counterexample to a cell with this risk shows.
pub fn explain_miss(puzzle: &Puzzle, risk: f64, locale: Locale) -> Explanation {
    let mut writer = Writer::new(puzzle.diagram().size(), locale);
    let (title, why) = match puzzle.goal() {
        Goal::Flag => {
            (say!(locale, solution.may_be_safe), say!(locale, solution.why_may_be_safe).into())
        }
        _ if risk == 1.0 => {
            (say!(locale, solution.is_a_mine), say!(locale, solution.why_is_a_mine).into())
        }
        Goal::Guess => (
            say!(locale, solution.too_risky),
            say!(locale, solution.why_too_risky, risk = percent(risk)),
        ),
        _ => {
            (say!(locale, solution.may_be_a_mine), say!(locale, solution.why_may_be_a_mine).into())
        }
    };
    writer.add(why);
    writer.finish(title)
}
