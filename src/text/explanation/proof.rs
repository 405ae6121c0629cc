//! What every proof has: a title, where to look, and the mines that it leans on.

use ninesquare_engine::minesweeper::advice::{Proof, Reason};

use super::names::{MAX_LISTED, all_clues, is_all_flagged, letter};
use super::parts::Tone;
use super::writer::Writer;
use super::{patterns, suppose, total};
use crate::text::locale::{Locale, say};

/// The name of its hardest step.
pub(super) fn title(proof: &Proof, locale: Locale) -> &'static str {
    let steps = proof.earlier.iter().chain([proof]);
    step_name(steps.max_by_key(|step| step.kind()).unwrap_or(proof), locale)
}

fn step_name(proof: &Proof, locale: Locale) -> &'static str {
    let needs = |first, second| proof.clues.iter().map(|clue| clue.need).eq([first, second]);
    match proof.reason {
        _ if proof.total.is_some() => say!(locale, proof.mine_count),
        Reason::Single => say!(locale, proof.one_number),
        Reason::Pair { abreast: true, .. } if needs(1, 1) => say!(locale, proof.one_one),
        Reason::Pair { abreast: true, .. } if needs(1, 2) => say!(locale, proof.one_two),
        Reason::Pair { .. } => say!(locale, proof.two_numbers),
        Reason::OneTwoOne => say!(locale, proof.one_two_one),
        Reason::OneTwoTwoOne => say!(locale, proof.one_two_two_one),
        Reason::Chain { .. } => say!(locale, proof.step_by_step),
        Reason::Count { .. } | Reason::Suppose { .. } => say!(locale, proof.what_if),
    }
}

pub(super) fn look(writer: &mut Writer, proof: &Proof) {
    let (locale, numbers) = (writer.locale, all_clues(writer, proof));
    writer.look.push(match (proof.total, proof.clues.len()) {
        (Some(_), 0) => say!(locale, proof.look_at_total).into(),
        (Some(_), _) => say!(locale, proof.look_at_both, numbers),
        (None, 1) => say!(locale, proof.look_at_one, numbers),
        (None, _) => say!(locale, proof.look_at_many, numbers),
    });
    if !is_all_flagged(proof) {
        writer.look.push(say!(locale, proof.mines_first).into());
    }
}

pub(super) fn reason(writer: &mut Writer, proof: &Proof) {
    show_mines(writer, proof);
    earlier_steps(writer, proof);
    // The longer proofs leave their flags to the picture.
    writer.cells(Tone::Known, None, &proof.flagged);
    total::left(writer, proof);
    match &proof.reason {
        Reason::Single => patterns::single(writer, proof),
        Reason::Pair { shared, inside, .. } => patterns::pair(writer, proof, shared, *inside),
        Reason::OneTwoOne | Reason::OneTwoTwoOne => patterns::named(writer, proof),
        Reason::Count { region, apart } => total::count(writer, proof, region, *apart),
        Reason::Chain { steps } => suppose::chain(writer, proof, steps),
        Reason::Suppose { steps, facts, clash } => {
            suppose::explain(writer, proof, steps, *facts, clash)
        }
    }
}

fn show_mines(writer: &mut Writer, proof: &Proof) {
    if proof.to_show.is_empty() {
        return;
    }
    let cells = writer.cells(Tone::Known, None, &proof.to_show);
    if proof.witnesses.len() > MAX_LISTED {
        return writer.add(say!(writer.locale, proof.many_witnesses, cells));
    }
    let mut numbers = Vec::new();
    for (index, witness) in proof.witnesses.iter().enumerate() {
        numbers.push(writer.number(witness, letter(proof, proof.clues.len() + index)));
    }
    writer.add(say!(writer.locale, proof.witnesses, numbers = writer.list(&numbers), cells));
}

/// A sentence for each step that finds mines. They carry the step's number, and its numbers take
/// the letters that the last step has left.
fn earlier_steps(writer: &mut Writer, proof: &Proof) {
    if proof.earlier.is_empty() {
        return;
    }
    all_clues(writer, proof);
    let (locale, mut letters) = (writer.locale, Vec::from_iter('A'..='Z'));
    letters.retain(|&it| !proof.numbers().any(|cell| writer.label_of(cell) == Some(it)));
    let mut letters = letters.into_iter();
    for (place, step) in (1..).zip(&proof.earlier) {
        let mut numbers = Vec::new();
        for clue in &step.clues {
            let label = writer.paint_of(clue.cell).map_or_else(|| letters.next(), |it| it.label);
            numbers.push(writer.number(clue, label));
        }
        let cells = writer.cells(Tone::Known, char::from_digit(place, 10), &step.mines);
        let (numbers, kind) = (writer.list(&numbers), step_name(step, locale).to_lowercase());
        writer.add(say!(locale, proof.earlier_step, numbers, cells, kind));
    }
}
