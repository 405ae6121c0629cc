//! How hard a puzzle is. The weights are a judgement: none was measured on people.

use super::draft::Draft;
use crate::minesweeper::ProofKind;

/// For each number that an argument of no fixed shape cites.
const CLUE: usize = 100;
/// For each mine that has to be taken off the numbers, up to a limit.
const KNOWN_MINE: usize = 60;
const MOST_KNOWN_MINES: usize = 3;
/// If some of those mines have no flag.
const UNFLAGGED: usize = 150;
/// For each step after the first.
const STEP: usize = 200;
/// For each doubling of the cells to look through for one answer.
const SEARCH: f64 = 120.0;

pub(super) fn difficulty(draft: &Draft) -> u16 {
    let Some(proof) = draft.hardest() else { return 0 };
    let idea = match proof.kind() {
        ProofKind::OneNumber => 300,
        ProofKind::OneOne | ProofKind::OneTwoOne => 800,
        ProofKind::OneTwo | ProofKind::OneTwoTwoOne => 900,
        ProofKind::TwoNumbers => 1100,
        ProofKind::MineTotal => 1200 + CLUE * proof.clues.len(),
        ProofKind::WhatIf => 1300 + CLUE * proof.clues.len(),
    };
    let hidden = proof.clues.iter().map(|clue| usize::from(clue.number - clue.need)).sum::<usize>();
    let reading = KNOWN_MINE * hidden.min(MOST_KNOWN_MINES)
        + UNFLAGGED * usize::from(!proof.to_show.is_empty());
    let cells_for_one = draft.choices().count() as f64 / draft.answers.len() as f64;
    let search = (SEARCH * cells_for_one.log2()) as usize;
    (idea + reading + search + STEP * (draft.steps.len() - 1)).try_into().unwrap_or(u16::MAX)
}
