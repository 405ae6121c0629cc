//! The words for a chain of steps, and for "if this were a mine, then…".

use ninesquare_engine::minesweeper::advice::{Clash, Proof, Step};

use super::names::{clue, clues, conclusion, letter};
use super::parts::Tone;
use super::writer::{Phrase, Writer};
use crate::text::locale::say;

/// Steps that lead straight to the conclusion.
pub(super) fn chain(writer: &mut Writer, proof: &Proof, steps: &[Step]) {
    let Some((last, earlier)) = steps.split_last() else { return };
    let groups = Groups::new(proof, earlier, 0);
    for step in earlier {
        let cells = groups.cells(writer, step);
        state(writer, proof, step, cells);
    }
    let cell = conclusion(writer, proof);
    state(writer, proof, last, cell);
}

/// The first `facts` steps are stated, and the rest supposed.
pub(super) fn explain(
    writer: &mut Writer,
    proof: &Proof,
    steps: &[Step],
    facts: usize,
    clash: &Clash,
) {
    let (locale, cell) = (writer.locale, conclusion(writer, proof));
    let supposing = |result: String| match proof.safe.is_empty() {
        true => say!(locale, suppose.if_safe, cell, result),
        false => say!(locale, suppose.if_mine, cell, result),
    };
    let shares = if let Clash::Number { shares, .. } = clash { shares.len() } else { 0 };
    let groups = Groups::new(proof, steps, shares);
    for (place, step) in steps.iter().enumerate() {
        let cells = groups.cells(writer, step);
        if place < facts {
            state(writer, proof, step, cells);
            continue;
        }
        let number = clue(writer, proof, step.clue);
        let result = match (step.are_mines, step.with.map(|other| clue(writer, proof, other))) {
            (true, None) => say!(locale, suppose.would_be_mines, number, cells),
            (true, Some(other)) => say!(locale, suppose.together_mines, number, cells, other),
            (false, None) => say!(locale, suppose.would_be_safe, number, cells),
            (false, Some(other)) => say!(locale, suppose.together_safe, number, cells, other),
        };
        writer.add(if place == facts {
            supposing(result)
        } else {
            say!(locale, suppose.then, result)
        });
    }
    // Two groups in all need no letters: each gets a colour.
    let paint = |place: usize, clue: usize| match (steps.len(), shares) {
        (0, 2) => (if place == 0 { Tone::Blue } else { Tone::Purple }, None),
        _ => groups.paint(false, clue),
    };
    let result = failure(writer, proof, clash, &paint);
    writer.add(if steps.len() == facts {
        supposing(result)
    } else {
        say!(locale, suppose.but_then, result)
    });
    writer.add(match proof.safe.is_empty() {
        true => say!(locale, suppose.so_mine, cell),
        false => say!(locale, suppose.so_safe, cell),
    });
}

fn state(writer: &mut Writer, proof: &Proof, step: &Step, cells: Phrase) {
    let (locale, number) = (writer.locale, clue(writer, proof, step.clue));
    writer.add(match step.are_mines {
        true => say!(locale, suppose.are_mines, number, cells),
        false => say!(locale, suppose.are_safe, number, cells),
    });
}

/// How many groups of cells a story paints in each colour: purple for mines, and blue for the rest.
struct Groups<'a> {
    proof: &'a Proof,
    blue: usize,
    purple: usize,
}

impl<'a> Groups<'a> {
    fn new(proof: &'a Proof, steps: &[Step], shares: usize) -> Groups<'a> {
        let purple = steps.iter().filter(|step| step.are_mines).count();
        Groups { proof, blue: steps.len() - purple + shares, purple }
    }

    /// Groups of one colour are told apart by the small letter of the number that they belong to.
    fn paint(&self, are_mines: bool, clue: usize) -> (Tone, Option<char>) {
        let (tone, groups) =
            if are_mines { (Tone::Purple, self.purple) } else { (Tone::Blue, self.blue) };
        let letter = letter(self.proof, clue).filter(|_| groups > 1);
        (tone, letter.map(|letter| letter.to_ascii_lowercase()))
    }

    fn cells(&self, writer: &mut Writer, step: &Step) -> Phrase {
        let (tone, label) = self.paint(step.are_mines, step.clue);
        writer.cells(tone, label, &step.cells)
    }
}

fn failure(
    writer: &mut Writer,
    proof: &Proof,
    clash: &Clash,
    paint: &dyn Fn(usize, usize) -> (Tone, Option<char>),
) -> String {
    let locale = writer.locale;
    match clash {
        Clash::Number { clue: failed, over, need, shares } => {
            let mut bounds = Vec::new();
            for (place, share) in shares.iter().enumerate() {
                let (number, mines) =
                    (clue(writer, proof, share.clue), writer.count(share.mines.into()));
                let (tone, label) = paint(place, share.clue);
                let cells = writer.cells(tone, label, &share.cells);
                bounds.push(match over {
                    true => say!(locale, suppose.at_least, number, mines, cells),
                    false => say!(locale, suppose.at_most, number, mines, cells),
                });
            }
            let (number, need) = (clue(writer, proof, *failed), writer.count((*need).into()));
            let bounds = writer.clauses(bounds);
            match (over, shares.is_empty()) {
                (true, true) => say!(locale, suppose.too_many, number),
                (true, false) => say!(locale, suppose.room_for, number, need, bounds),
                (false, true) => say!(locale, suppose.too_few, number),
                (false, false) => say!(locale, suppose.short_of, number, need, bounds),
            }
        }
        Clash::Total { clues: indexes, over } => {
            let numbers = clues(writer, proof, indexes);
            match (over, indexes.is_empty()) {
                (true, true) => say!(locale, suppose.over_total).into(),
                (true, false) => say!(locale, suppose.over_total_with, numbers),
                (false, true) => say!(locale, suppose.under_total).into(),
                (false, false) => say!(locale, suppose.under_total_with, numbers),
            }
        }
        Clash::Tangle { clues: indexes } => {
            say!(locale, suppose.tangle, numbers = clues(writer, proof, indexes))
        }
    }
}
