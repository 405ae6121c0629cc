//! The names of the numbers and the known mines in a proof.

use ninesquare_engine::minesweeper::CellId;
use ninesquare_engine::minesweeper::advice::Proof;

use super::parts::Tone;
use super::writer::{Phrase, Writer};
use crate::text::locale::say;

/// More numbers than this in a row are named as a group.
pub(super) const MAX_LISTED: usize = 4;

/// The letter of the number at `index`, counting on from the clues into the witnesses.
pub(super) fn letter(proof: &Proof, index: usize) -> Option<char> {
    let witnesses = if proof.witnesses.len() <= MAX_LISTED { proof.witnesses.len() } else { 0 };
    let is_lettered = match proof.clues.len() + witnesses {
        0..2 => !proof.earlier.is_empty(),
        all => all <= 26,
    };
    is_lettered.then(|| char::from(b'A' + index as u8))
}

/// "The 2", with its letter.
pub(super) fn clue(writer: &mut Writer, proof: &Proof, index: usize) -> Phrase {
    match proof.clues.get(index) {
        Some(clue) => writer.number(clue, letter(proof, index)),
        None => Phrase::default(),
    }
}

/// "The 1 and the 2"; or "the ringed numbers", if there are many.
pub(super) fn clues(writer: &mut Writer, proof: &Proof, indexes: &[usize]) -> Phrase {
    let each: Vec<Phrase> = indexes.iter().map(|&index| clue(writer, proof, index)).collect();
    if each.len() <= MAX_LISTED {
        return writer.list(&each);
    }
    let cells: Vec<CellId> =
        indexes.iter().filter_map(|&index| Some(proof.clues.get(index)?.cell)).collect();
    if cells.len() == proof.clues.len() {
        writer.cells(Tone::Clue, None, &cells)
    } else {
        writer.chip(say!(writer.locale, phrases.other_numbers).into(), Tone::Clue, None, &cells)
    }
}

pub(super) fn all_clues(writer: &mut Writer, proof: &Proof) -> Phrase {
    clues(writer, proof, &Vec::from_iter(0..proof.clues.len()))
}

/// "The flagged mines" that the proof leans on.
pub(super) fn known(writer: &mut Writer, proof: &Proof) -> Phrase {
    let (locale, cells) = (writer.locale, known_cells(proof));
    let name = match is_all_flagged(proof) {
        true => say!(locale, phrases.flagged, count = cells.len()),
        false => say!(locale, phrases.known, count = cells.len()),
    };
    writer.chip(name, Tone::Known, None, &cells)
}

fn known_cells(proof: &Proof) -> Vec<CellId> {
    let found = proof.earlier.iter().flat_map(|step| &step.mines);
    proof.flagged.iter().chain(&proof.to_show).chain(found).copied().collect()
}

/// Whether every mine that the proof leans on has its flag.
pub(super) fn is_all_flagged(proof: &Proof) -> bool {
    proof.to_show.is_empty() && proof.earlier.is_empty()
}

/// One number of a proof: "the 3", which touches "two flagged mines" and needs "one" more.
#[derive(Clone)]
pub(super) struct Role {
    pub number: Phrase,
    pub known: Option<Phrase>,
    pub need: Phrase,
}

impl Role {
    pub fn new(writer: &mut Writer, proof: &Proof, index: usize) -> Role {
        let number = proof.clues.get(index);
        let mut beside = known_cells(proof);
        beside.retain(|&mine| number.is_some_and(|at| writer.size.distance(at.cell, mine) == 1));
        let (locale, count) = (writer.locale, writer.count(beside.len()));
        let name = match is_all_flagged(proof) {
            true => say!(locale, phrases.so_many_flagged, count),
            false => say!(locale, phrases.so_many_known, count),
        };
        Role {
            number: clue(writer, proof, index),
            known: (!beside.is_empty()).then(|| writer.chip(name, Tone::Known, None, &beside)),
            need: writer.count(number.map_or(0, |number| number.need.into())),
        }
    }
}

/// "The green cells" or "the red cells", for a proof that has only the one kind.
pub(super) fn conclusion(writer: &mut Writer, proof: &Proof) -> Phrase {
    match proof.mines.is_empty() {
        true => writer.cells(Tone::Safe, None, &proof.safe),
        false => writer.cells(Tone::Mine, None, &proof.mines),
    }
}

/// Whether any of the proof's numbers touches a known mine.
pub(super) fn is_reduced(proof: &Proof) -> bool {
    proof.clues.iter().any(|clue| clue.need < clue.number)
}
