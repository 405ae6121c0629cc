//! The words for a proof by the mine total.

use ninesquare_engine::minesweeper::CellId;
use ninesquare_engine::minesweeper::advice::{Proof, Total};

use super::names::{all_clues, conclusion};
use super::parts::Tone;
use super::writer::Writer;
use crate::text::locale::say;

/// Says how many mines are left, if the proof uses that and there are any.
pub(super) fn left(writer: &mut Writer, proof: &Proof) {
    if let Some(Total { left: left @ 1.., doubtful_flags, .. }) = proof.total {
        let (locale, left) = (writer.locale, writer.count(left.into()));
        writer.add(match doubtful_flags {
            true => say!(locale, total.left_but_for_flags, left),
            false => say!(locale, total.left, left),
        });
    }
}

pub(super) fn count(writer: &mut Writer, proof: &Proof, region: &[CellId], apart: bool) {
    let left = proof.total.map_or(0, |total| usize::from(total.left));
    let (locale, mines) = (writer.locale, writer.count(left.saturating_sub(proof.mines.len())));
    let (numbers, region) = (all_clues(writer, proof), writer.cells(Tone::Blue, None, region));
    let cells = conclusion(writer, proof);
    writer.add(match (proof.mines.is_empty(), proof.clues.len()) {
        (true, 0) => say!(locale, total.none_left, cells),
        (true, 1) => say!(locale, total.one_takes_all, numbers, mines, region, cells),
        (true, _) if apart => say!(locale, total.needs_add_up, numbers, mines, region, cells),
        (true, _) => say!(locale, total.take_all, numbers, mines, region, cells),
        (false, _) => say!(locale, total.take_few, numbers, mines, region, cells),
    });
}
