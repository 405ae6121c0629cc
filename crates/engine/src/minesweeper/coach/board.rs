//! A position with the mines that an argument may take as known.

use std::collections::VecDeque;

use super::advice::{Clue, Proof, Reason, Total};
use crate::minesweeper::{CellId, Position, Size};

/// What one number still asks for: `clue.need` mines among `cells`.
#[derive(Clone, Debug)]
pub(super) struct Rule {
    pub clue: Clue,
    /// Its covered neighbours that are not known mines, in index order. Never empty.
    pub cells: Vec<CellId>,
}

impl Rule {
    pub fn need(&self) -> usize {
        usize::from(self.clue.need)
    }

    /// Its cells that `other` touches too, and those that it doesn't.
    pub fn split(&self, other: &Rule) -> (Vec<CellId>, Vec<CellId>) {
        self.cells.iter().partition(|cell| other.cells.contains(cell))
    }
}

#[derive(Clone)]
pub(super) struct Board<'a> {
    pub position: &'a Position,
    /// Whether an argument may use the position's mine total.
    pub has_total: bool,
    near: CellId,
    flagged: Vec<bool>,
    known: Vec<bool>,
    /// In the order of their numbers' cells.
    rules: Vec<Rule>,
}

impl<'a> Board<'a> {
    /// A board with no known mine. A flag off the board or on an open cell is ignored.
    pub fn new(position: &'a Position, flags: &[CellId], near: Option<CellId>) -> Board<'a> {
        let size = position.size();
        let on_board = |cell: &CellId| cell.index() < size.area();
        let mut flagged = vec![false; size.area()];
        for flag in flags.iter().copied().filter(on_board) {
            flagged[flag.index()] = position.number(flag).is_none();
        }
        let rule = |cell| {
            let number = position.number(cell)?;
            let covered = size.neighbours(cell).filter(|&near| position.number(near).is_none());
            let cells: Vec<CellId> = covered.collect();
            (!cells.is_empty()).then_some(Rule { clue: Clue { cell, number, need: number }, cells })
        };
        Board {
            position,
            has_total: true,
            near: near.filter(on_board).unwrap_or(size.centre()),
            flagged,
            known: vec![false; size.area()],
            rules: size.cells().filter_map(rule).collect(),
        }
    }

    /// The same board, on which arguments go by the numbers alone.
    pub fn without_total(self) -> Board<'a> {
        Board { has_total: false, ..self }
    }

    /// Takes these proven mines as known.
    pub fn learn(&mut self, mines: impl IntoIterator<Item = CellId>) {
        for mine in mines {
            self.known[mine.index()] = true;
        }
        self.rules.retain_mut(|rule| {
            let before = rule.cells.len();
            rule.cells.retain(|cell| !self.known[cell.index()]);
            rule.clue.need = rule.clue.need.saturating_sub((before - rule.cells.len()) as u8);
            !rule.cells.is_empty()
        });
    }

    /// Takes the mines as known that a number with only just enough cells shows.
    pub fn learn_tight(&mut self) {
        let tight = self.rules.iter().filter(|rule| rule.need() == rule.cells.len());
        self.learn(Vec::from_iter(tight.flat_map(|rule| rule.cells.iter().copied())));
    }

    /// Takes these proven safe cells, in index order, out of the rules.
    pub fn rule_out(&mut self, safe: &[CellId]) {
        self.rules.retain_mut(|rule| {
            rule.cells.retain(|cell| safe.binary_search(cell).is_err());
            !rule.cells.is_empty()
        });
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn is_flagged(&self, cell: CellId) -> bool {
        self.flagged[cell.index()]
    }

    pub fn is_known(&self, cell: CellId) -> bool {
        self.known[cell.index()]
    }

    /// The covered cells that are not known mines.
    pub fn unknown(&self) -> impl Iterator<Item = CellId> {
        self.position.covered().filter(|&cell| !self.is_known(cell))
    }

    /// The mines that are not known.
    pub fn left(&self) -> usize {
        self.position.mines().saturating_sub(self.known.iter().filter(|&&known| known).count())
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// The index of the rule of the number in `cell`.
    pub fn rule_at(&self, cell: CellId) -> Option<usize> {
        self.rules.binary_search_by_key(&cell, |rule| rule.clue.cell).ok()
    }

    /// The indexes of the rules that hold the unknown `cell`.
    pub fn touching(&self, cell: CellId) -> impl Iterator<Item = usize> {
        self.size().neighbours(cell).filter_map(|near| self.rule_at(near))
    }

    /// The rules that are linked to `from` through shared cells and are not yet `seen`, nearest
    /// first. It stops soon after the `most` nearest.
    pub fn linked(&self, from: CellId, most: usize, seen: &mut [bool]) -> Vec<usize> {
        let (mut order, mut cells) = (Vec::new(), VecDeque::from([from]));
        while let Some(cell) = cells.pop_front().filter(|_| order.len() < most) {
            for rule in self.touching(cell) {
                if !std::mem::replace(&mut seen[rule], true) {
                    order.push(rule);
                    cells.extend(&self.rules[rule].cells);
                }
            }
        }
        order
    }

    /// Every rule, spreading out from a cell; and how many of them are linked to it.
    pub fn outward(&self, from: CellId) -> (Vec<usize>, usize) {
        let mut seen = vec![false; self.rules.len()];
        let mut order = self.linked(from, usize::MAX, &mut seen);
        let linked = order.len();
        for rule in &self.rules {
            order.extend(self.linked(rule.cells[0], usize::MAX, &mut seen));
        }
        (order, linked)
    }

    /// The square of the straight distance from the last move.
    pub fn distance(&self, cell: CellId) -> usize {
        let (from, to) = (self.size().locate(self.near), self.size().locate(cell));
        from.0.abs_diff(to.0).pow(2) + from.1.abs_diff(to.1).pow(2)
    }

    /// A proof from `rules`, with the known mines that it leans on.
    pub fn proof(
        &self,
        rules: &[&Rule],
        reason: Reason,
        safe: Vec<CellId>,
        mines: Vec<CellId>,
    ) -> Proof {
        let around = rules.iter().flat_map(|rule| self.size().neighbours(rule.clue.cell));
        let known = distinct(around.filter(|&cell| self.is_known(cell)));
        let (flagged, to_show) = known.into_iter().partition(|&cell| self.is_flagged(cell));
        Proof {
            clues: rules.iter().map(|rule| rule.clue).collect(),
            total: None,
            reason,
            wrong_flags: safe.iter().copied().filter(|&cell| self.is_flagged(cell)).collect(),
            safe,
            mines,
            flagged,
            to_show,
            witnesses: Vec::new(),
            earlier: Vec::new(),
        }
    }

    /// The same proof, using the mine total too. That leans on every known mine.
    pub fn with_total(&self, proof: Proof) -> Proof {
        let unflagged = |&cell: &CellId| self.is_known(cell) && !self.is_flagged(cell);
        let doubtful_flags = self.unknown().any(|cell| self.is_flagged(cell));
        Proof {
            total: Some(Total { left: self.left() as u16, doubtful_flags }),
            to_show: self.size().cells().filter(unflagged).collect(),
            ..proof
        }
    }
}

/// The cells in index order, once each.
pub(super) fn distinct(cells: impl IntoIterator<Item = CellId>) -> Vec<CellId> {
    let mut cells: Vec<CellId> = cells.into_iter().collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
