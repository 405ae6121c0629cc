//! The names of the numbers and the known mines in a proof.

use super::Tone;
use super::phrase::{Phrase, Teller};
use crate::engine::minesweeper::CellId;
use crate::engine::minesweeper::advice::Proof;
use crate::wording::Text;

/// More numbers than this in a row are named as a group.
pub(super) const MAX_LISTED: usize = 4;

const OTHER_NUMBERS: Text = Text("the other ringed numbers", "其余圈出的数字");
const FLAGGED: Text = Text("the flagged {0:mine/mines}", "已标记的雷");
const KNOWN: Text = Text("the known {0:mine/mines}", "已知的雷");
const SO_MANY_FLAGGED: Text = Text("{0} flagged {0:mine/mines}", "{0}颗已标记的雷");
const SO_MANY_KNOWN: Text = Text("{0} known {0:mine/mines}", "{0}颗已知的雷");

/// The letter of the number at `index`, counting on from the clues into the witnesses.
pub(super) fn letter(proof: &Proof, index: usize) -> Option<char> {
    let witnesses = if proof.witnesses.len() <= MAX_LISTED { proof.witnesses.len() } else { 0 };
    (2..=26).contains(&(proof.clues.len() + witnesses)).then(|| char::from(b'A' + index as u8))
}

/// "The 2", with its letter.
pub(super) fn clue(teller: &mut Teller, proof: &Proof, index: usize) -> Phrase {
    match proof.clues.get(index) {
        Some(clue) => teller.number(clue, letter(proof, index)),
        None => Phrase::default(),
    }
}

/// "The 1 and the 2"; or "the ringed numbers", if there are many.
pub(super) fn clues(teller: &mut Teller, proof: &Proof, indexes: &[usize]) -> Phrase {
    let each: Vec<Phrase> = indexes.iter().map(|&index| clue(teller, proof, index)).collect();
    if each.len() <= MAX_LISTED {
        return teller.list(&each);
    }
    let cells: Vec<CellId> =
        indexes.iter().filter_map(|&index| Some(proof.clues.get(index)?.cell)).collect();
    if cells.len() == proof.clues.len() {
        teller.cells(Tone::Clue, None, &cells)
    } else {
        teller.named(OTHER_NUMBERS, Tone::Clue, None, &cells)
    }
}

pub(super) fn all_clues(teller: &mut Teller, proof: &Proof) -> Phrase {
    clues(teller, proof, &Vec::from_iter(0..proof.clues.len()))
}

/// "The flagged mines" that the proof leans on.
pub(super) fn known(teller: &mut Teller, proof: &Proof) -> Phrase {
    let name = if proof.to_show.is_empty() { FLAGGED } else { KNOWN };
    teller.named(name, Tone::Known, None, &known_cells(proof))
}

fn known_cells(proof: &Proof) -> Vec<CellId> {
    [&proof.flagged[..], &proof.to_show].concat()
}

/// One number of a proof: "the 3", which touches "two flagged mines" and needs "one" more.
pub(super) struct Role {
    pub name: Phrase,
    known: Option<Phrase>,
    pub need: Phrase,
}

impl Role {
    pub fn new(teller: &mut Teller, proof: &Proof, index: usize) -> Role {
        let number = proof.clues.get(index);
        let mut beside = known_cells(proof);
        beside.retain(|&mine| number.is_some_and(|at| teller.size.distance(at.cell, mine) == 1));
        let counted = if proof.to_show.is_empty() { SO_MANY_FLAGGED } else { SO_MANY_KNOWN };
        Role {
            name: clue(teller, proof, index),
            known: (!beside.is_empty()).then(|| teller.named(counted, Tone::Known, None, &beside)),
            need: teller.count(number.map_or(0, |number| number.need.into())),
        }
    }

    /// The first of `forms` if it touches no known mine, and else the second.
    pub fn clause(&self, teller: &Teller, forms: [Text; 2], extra: &Phrase) -> Phrase {
        let known = self.known.as_ref().unwrap_or(extra);
        teller
            .fill(forms[usize::from(self.known.is_some())], &[&self.name, known, &self.need, extra])
    }
}

/// "The green cells" or "the red cells", for a proof that has only the one kind.
pub(super) fn conclusion(teller: &mut Teller, proof: &Proof) -> Phrase {
    match proof.mines.is_empty() {
        true => teller.cells(Tone::Safe, None, &proof.safe),
        false => teller.cells(Tone::Mine, None, &proof.mines),
    }
}

/// Whether any of the proof's numbers touches a known mine.
pub(super) fn is_reduced(proof: &Proof) -> bool {
    proof.clues.iter().any(|clue| clue.need < clue.number)
}
