//! Picks the deduction to show: the simplest, and among those the nearest to the last move.

use std::cmp::Reverse;

use super::advice::{Clue, Proof, Reason};
use super::board::Board;
use super::fewest::simplest;
use super::patterns::{full_numbers, named, pairs, tight_numbers};
use super::suppose::Claim;
use super::tally::Budget;
use crate::minesweeper::CellId;

/// The steps that one hint may spend on looking for small sets of numbers.
pub(super) const STEPS: usize = 3_000_000;

/// How many rounds of mines may lead up to a safe cell before it is proved directly instead.
pub(super) const MAX_ROUNDS: usize = 12;

/// The nearest of the easiest deductions that one number, two or a named pattern give from the
/// flags as they stand.
pub(super) fn at_a_glance(board: &Board) -> Option<Proof> {
    nearest(board, full_numbers(board).into_iter().chain(tight_numbers(board)))
        .or_else(|| nearest(board, named(board).into_iter().chain(pairs(board))))
}

/// The next step towards opening one of `safe`: its proof, or if that leans on a mine without a
/// flag, the proof of that mine. Mines that lead to no safe cell are passed over.
pub(super) fn towards_safe(board: &mut Board, safe: &[CellId], mines: &[CellId]) -> Option<Proof> {
    let mut budget = Budget(STEPS);
    // The proofs of all the mines that were learnt on the way, earliest first.
    let mut learnt = tight_numbers(board);
    board.learn(learnt.iter().flat_map(|proof| proof.mines.iter().copied()));
    for round in 0..=MAX_ROUNDS {
        let mut found = full_numbers(board);
        if found.is_empty() {
            found = named(board);
            found.extend(pairs(board));
        }
        let (goals, mut steps): (Vec<Proof>, Vec<Proof>) =
            found.into_iter().partition(|proof| !proof.safe.is_empty());
        if let Some(goal) = nearest(board, goals) {
            return Some(first_step(board, goal, &learnt, |_| false));
        }
        if steps.is_empty() || round == MAX_ROUNDS {
            let mines = if round < MAX_ROUNDS && budget.0 > 0 { mines } else { &[] };
            let proof = simplest(board, claims(board, safe, mines), &mut budget)?;
            if !proof.safe.is_empty() {
                return Some(first_step(board, proof, &learnt, |_| false));
            }
            steps = vec![proof];
        }
        board.learn(steps.iter().flat_map(|proof| proof.mines.iter().copied()));
        learnt.extend(steps);
    }
    None
}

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

/// The simplest proof of one of `safe` or `mines` that can be told at once. It leans on right
/// flags, and on no other mines than those that one number shows, which it names.
pub(super) fn standing_alone(
    board: &mut Board,
    safe: &[CellId],
    mines: &[CellId],
) -> Option<Proof> {
    let hits = |proof: &Proof| {
        proof.safe.iter().any(|cell| safe.binary_search(cell).is_ok())
            || proof.mines.iter().any(|cell| mines.binary_search(cell).is_ok())
    };
    let best = |board: &Board, proofs: Vec<Proof>| nearest(board, proofs.into_iter().filter(hits));
    let tight = tight_numbers(board);
    if let Some(proof) = best(board, tight.clone()) {
        return Some(proof);
    }
    board.learn(tight.iter().flat_map(|proof| proof.mines.iter().copied()));
    let mut proof = best(board, full_numbers(board))
        .or_else(|| best(board, pairs(board)))
        .or_else(|| simplest(board, claims(board, safe, mines), &mut Budget(STEPS)))?;
    if safe.is_empty() && matches!(proof.reason, Reason::Pair { .. }) {
        // The safe cells of a pair follow from its mines, and were not asked for.
        (proof.safe, proof.wrong_flags) = (Vec::new(), Vec::new());
    }
    if !proof.wrong_flags.is_empty() {
        // One flag is in doubt, so the player is shown why the others beside it are right.
        let showable = |mine: &mut CellId| witnesses(board, *mine).next().is_some();
        proof.to_show.extend(proof.flagged.extract_if(.., showable));
    }
    with_witnesses(board, proof)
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
fn witnesses(board: &Board, mine: CellId) -> impl Iterator<Item = Clue> {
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
