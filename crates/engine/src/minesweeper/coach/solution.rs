//! A puzzle's solution, with each step told by itself.

use super::advice::{Advice, Hint};
use super::board::Board;
use super::choose::{MAX_ROUNDS, STEPS, with_witnesses};
use super::derive::{Preference, derive};
use super::easiest::easiest;
use super::tally::Budget;
use crate::minesweeper::{CellId, Diagram};

/// The easiest steps to one of `safe`, which are certain and in index order. Every flag must be
/// provably right. Each step but the last finds mines, and the next takes those as flagged.
/// `None` if the search is too long.
pub fn solution(diagram: &Diagram, safe: &[CellId]) -> Option<Vec<Hint>> {
    let (mut flags, mut steps) = (diagram.flags().to_vec(), Vec::new());
    let (mut budget, mut near) = (Budget(STEPS), None);
    for _ in 0..MAX_ROUNDS {
        let mut board = Board::new(diagram.position(), &flags, near);
        board.learn(flags.iter().copied());
        board.learn_tight();
        let proof = with_witnesses(&board, easiest(&board, safe, &[], &mut budget)?)?;
        let is_last = !proof.safe.is_empty();
        near = proof.mines.first().copied();
        flags.extend(&proof.mines);
        steps.push(Hint(Advice::Sure(Box::new(proof))));
        if is_last {
            return Some(steps);
        }
    }
    None
}

/// The simplest proof of one of `mines`, which are certain and in index order. Every flag must be
/// provably right.
pub fn way_to_mine(diagram: &Diagram, mines: &[CellId]) -> Option<Hint> {
    let mut board = Board::new(diagram.position(), diagram.flags(), None);
    board.learn(diagram.flags().iter().copied());
    let proof = derive(&board, (&[], mines), Preference::Nearest, &mut Budget(STEPS))?;
    Some(Hint(Advice::Sure(Box::new(proof))))
}
