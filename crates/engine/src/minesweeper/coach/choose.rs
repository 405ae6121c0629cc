//! What the searches for a proof share: their budget, their order, and the mines in plain sight.

use std::cmp::Reverse;

use super::advice::{Clue, Proof};
use super::board::Board;
use super::suppose::Claim;
use crate::minesweeper::CellId;

/// The steps that one hint may spend on looking for small sets of numbers.
pub(super) const STEPS: usize = 3_000_000;

/// How many rounds of mines may lead up to a safe cell before it is proved directly instead.
pub(super) const MAX_ROUNDS: usize = 12;

/// Follows the mines that are neither flagged nor seen back to a proof that leans on none. Each
/// mine was learnt from mines that were learnt before it, so this ends.
pub(super) fn first_step(
    board: &Board,
    mut proof: Proof,
    mut learnt: &[Proof],
    is_seen: impl Fn(CellId) -> bool,
) -> Proof {
    let unseen = |proof: &Proof| {
        let mines = proof.to_show.iter().copied().filter(|&mine| !is_seen(mine));
        mines.min_by_key(|&mine| board.distance(mine))
    };
    while let Some(mine) = unseen(&proof) {
        let shows = learnt.iter().enumerate().filter(|(_, step)| step.mines.contains(&mine));
        let Some((index, step)) = shows.min_by_key(|(_, step)| rank(board, step)) else { break };
        (proof, learnt) = (step.clone(), &learnt[..index]);
    }
    proof
}

/// The proof with numbers that show the mines it leans on. `None` if no one number shows one.
pub(super) fn with_witnesses(board: &Board, mut proof: Proof) -> Option<Proof> {
    let mut unshown = proof.to_show.clone();
    while let Some(&mine) = unshown.first() {
        let shows = |clue: &Clue, cell: CellId| board.size().distance(clue.cell, cell) == 1;
        let gain = |clue: &Clue| unshown.iter().filter(|&&cell| shows(clue, cell)).count();
        let witness =
            witnesses(board, mine).min_by_key(|clue| (Reverse(gain(clue)), clue.number))?;
        unshown.retain(|&cell| !shows(&witness, cell));
        proof.witnesses.push(witness);
    }
    Some(proof)
}

/// The numbers beside `mine` that have no more covered cells than mines.
pub(super) fn witnesses(board: &Board, mine: CellId) -> impl Iterator<Item = Clue> {
    let (position, size) = (board.position, board.size());
    size.neighbours(mine).filter_map(move |cell| {
        let number = position.number(cell)?;
        let covered = size.neighbours(cell).filter(|&near| position.number(near).is_none());
        (covered.count() == usize::from(number)).then_some(Clue { cell, number, need: number })
    })
}

pub(super) fn claims(board: &Board, safe: &[CellId], mines: &[CellId]) -> Vec<Claim> {
    let safe = safe.iter().map(|&cell| Claim { cell, is_mine: false });
    let mines = mines.iter().map(|&cell| Claim { cell, is_mine: true });
    safe.chain(mines).filter(|claim| !board.is_known(claim.cell)).collect()
}

/// Of proofs that rank alike, the first.
pub(super) fn nearest(board: &Board, proofs: impl IntoIterator<Item = Proof>) -> Option<Proof> {
    proofs.into_iter().min_by_key(|proof| rank(board, proof))
}

/// A proof that needs no more flags comes first, and then the one nearest the last move.
fn rank(board: &Board, proof: &Proof) -> (bool, Option<usize>) {
    let distance = proof.clues.iter().map(|clue| board.distance(clue.cell)).min();
    (!proof.to_show.is_empty(), distance)
}
