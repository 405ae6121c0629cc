//! The names of the numbers and the known mines in a proof.

use super::parts::Tone;
use super::phrase::{Phrase, Writer};
use super::text::Text;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_engine::minesweeper::advice::Proof;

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
        writer.named(OTHER_NUMBERS, Tone::Clue, None, &cells)
    }
}

pub(super) fn all_clues(writer: &mut Writer, proof: &Proof) -> Phrase {
    clues(writer, proof, &Vec::from_iter(0..proof.clues.len()))
}

/// "The flagged mines" that the proof leans on.
pub(super) fn known(writer: &mut Writer, proof: &Proof) -> Phrase {
    let name = if proof.to_show.is_empty() { FLAGGED } else { KNOWN };
    writer.named(name, Tone::Known, None, &known_cells(proof))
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
    pub fn new(writer: &mut Writer, proof: &Proof, index: usize) -> Role {
        let number = proof.clues.get(index);
        let mut beside = known_cells(proof);
        beside.retain(|&mine| number.is_some_and(|at| writer.size.distance(at.cell, mine) == 1));
        let counted = if proof.to_show.is_empty() { SO_MANY_FLAGGED } else { SO_MANY_KNOWN };
        Role {
            name: clue(writer, proof, index),
            known: (!beside.is_empty()).then(|| writer.named(counted, Tone::Known, None, &beside)),
            need: writer.count(number.map_or(0, |number| number.need.into())),
        }
    }

    /// The first of `forms` if it touches no known mine, and else the second.
    pub fn clause(&self, writer: &Writer, forms: [Text; 2], extra: &Phrase) -> Phrase {
        let known = self.known.as_ref().unwrap_or(extra);
        writer
            .fill(forms[usize::from(self.known.is_some())], &[&self.name, known, &self.need, extra])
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
