//! The deductions that players see at a glance: one number, two numbers, 1-2-1 and 1-2-2-1.

use super::advice::{Proof, Reason};
use super::board::{Board, Rule, distinct};
use crate::minesweeper::CellId;

/// Numbers that have all their mines.
pub(super) fn full_numbers(board: &Board) -> Vec<Proof> {
    let full = board.rules().iter().filter(|rule| rule.need() == 0);
    full.map(|rule| board.proof(&[rule], Reason::Single, rule.cells.clone(), vec![])).collect()
}

/// Numbers with only just enough covered cells. Knowing more mines never adds to these.
pub(super) fn tight_numbers(board: &Board) -> Vec<Proof> {
    let tight = board.rules().iter().filter(|rule| rule.need() == rule.cells.len());
    tight.map(|rule| board.proof(&[rule], Reason::Single, vec![], rule.cells.clone())).collect()
}

/// All that follows from two numbers together, and from neither alone.
pub(super) fn pairs(board: &Board) -> Vec<Proof> {
    let mut proofs = Vec::new();
    for first in board.rules() {
        let around = first.cells.iter().flat_map(|&cell| board.size().neighbours(cell));
        let others = distinct(around).into_iter().filter_map(|cell| board.rule_at(cell));
        proofs.extend(others.filter_map(|index| pair(board, first, &board.rules()[index])));
    }
    proofs
}

/// If `second` needs all of its own cells on top of the most that `first` allows in the shared
/// ones, then its own are mines, and those of `first` are safe.
fn pair(board: &Board, first: &Rule, second: &Rule) -> Option<Proof> {
    let (shared, mines) = second.split(first);
    let (_, safe) = first.split(second);
    if second.need() != first.need() + mines.len() || safe.len() + mines.len() == 0 {
        return None;
    }
    let size = board.size();
    let (from, to) = (size.locate(first.clue.cell), size.locate(second.clue.cell));
    let abreast = from.0.abs_diff(to.0) + from.1.abs_diff(to.1) == 1 && shared.len() == 2;
    if mines.is_empty() {
        // The story starts from the number whose cells all lie among the other's.
        let reason = Reason::Pair { shared, inside: true, abreast };
        Some(board.proof(&[second, first], reason, safe, mines))
    } else {
        let reason = Reason::Pair { shared, inside: safe.is_empty(), abreast };
        Some(board.proof(&[first, second], reason, safe, mines))
    }
}

/// Every 1-2-1 and 1-2-2-1 along a row or a column, reading each number less its known mines.
pub(super) fn named(board: &Board) -> Vec<Proof> {
    let mut proofs = Vec::new();
    for start in board.rules().iter().filter(|rule| rule.need() == 1) {
        let (column, row) = board.size().locate(start.clue.cell);
        for (across, down) in [(1, 0), (0, 1)] {
            let rule = |steps: usize| {
                let cell = board.size().at(column + steps * across, row + steps * down)?;
                Some(&board.rules()[board.rule_at(cell)?])
            };
            let line: Vec<&Rule> = (0..4).map_while(rule).collect();
            proofs.extend(line.get(..3).and_then(|line| run(board, line, Reason::OneTwoOne)));
            proofs.extend(line.get(..4).and_then(|line| run(board, line, Reason::OneTwoTwoOne)));
        }
    }
    proofs
}

/// Both patterns are a 1-2 from each end, whose two mines fill every number of the line.
fn run(board: &Board, line: &[&Rule], reason: Reason) -> Option<Proof> {
    let last = line.len() - 1;
    let mines = vec![one_two(line[0], line[1])?, one_two(line[last], line[last - 1])?];
    let filled =
        |rule: &&Rule| rule.cells.iter().filter(|cell| mines.contains(cell)).count() == rule.need();
    let cells = line.iter().flat_map(|rule| rule.cells.iter().copied());
    let safe = distinct(cells.filter(|cell| !mines.contains(cell)));
    line.iter().all(filled).then(|| board.proof(line, reason, safe, mines))
}

/// The mine of a 1-2: the one of the 2's three cells that the 1 doesn't touch.
fn one_two(one: &Rule, two: &Rule) -> Option<CellId> {
    let (shared, own) = two.split(one);
    ((one.need(), two.need(), shared.len(), own.len()) == (1, 2, 2, 1)).then(|| own[0])
}
