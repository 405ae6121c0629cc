//! Follows a player's suppositions through the numbers, up to the one that breaks.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::advice::Clue;
use super::board::{Board, Rule, distinct};
use super::conflict::among_numbers;
use super::survey::Survey;
use crate::minesweeper::solver::budget::Stop;
use crate::minesweeper::solver::fitting::Fitting;
use crate::minesweeper::{CellId, Density, Position, Sketch};

/// What follows from some suppositions, one number at a time. Its cells are those of the
/// [extended](crate::minesweeper::Cut::extend) board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Consequences {
    /// The cells that would be mines.
    pub mines: Vec<CellId>,
    /// The cells that would be safe.
    pub safe: Vec<CellId>,
    /// The mines that are certain anyway, beside the numbers that were used.
    pub known: Vec<CellId>,
    /// Whether any layout is left.
    pub outcome: Fit,
}

/// Whether some suppositions fit a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fit {
    /// Some layout has them all.
    Fits,
    /// This number would touch too many mines.
    TooMany(Clue),
    /// This number could not get enough.
    TooFew(Clue),
    /// These numbers could not all be right.
    Clash(Vec<CellId>),
    /// No layout is left, though no few numbers show it: as a rule, the total is why.
    NoLayout,
    /// Nothing broke, but the position is too hard to count.
    TooHard,
}

/// What follows if each `supposed` cell is a mine or is not. `None` if none of them is covered, or
/// no layout fits the sketch as it is.
///
/// ```
/// use ninesquare_engine::minesweeper::{CellId, Fit, follow};
///
/// // A 1 above two covered cells can't have a mine in both.
/// let supposed = [(CellId::new(2), true), (CellId::new(3), true)];
/// let found = follow(&"2x2x1-1ccc".parse()?, &supposed).unwrap();
/// assert!(matches!(found.outcome, Fit::TooMany(clue) if clue.cell.index() == 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn follow(sketch: &Sketch, supposed: &[(CellId, bool)]) -> Option<Consequences> {
    let survey = Survey::new(sketch, Density::default())?;
    let placed = |&(cell, is_mine): &(CellId, bool)| Some((survey.covered(cell)?, is_mine));
    let supposed = Vec::from_iter(supposed.iter().filter_map(placed));
    let cells = Vec::from_iter(supposed.iter().map(|&(cell, _)| cell));
    let (mut board, position) = (survey.board(&cells), &survey.position);
    cells.first()?;
    board.learn_tight();
    let known = position.covered().filter(|&cell| board.is_known(cell) && !cells.contains(&cell));
    let known = Vec::from_iter(known);

    let given = known.iter().map(|&mine| (mine, true)).chain(supposed.iter().copied());
    let mut chain = Chain { position, settled: given.collect(), used: Vec::new() };
    let outcome = chain.spread(&cells).unwrap_or_else(|| {
        match Fitting::new(position, survey.has_total, &supposed) {
            Ok(_) => Fit::Fits,
            Err(Stop::TooHard) => Fit::TooHard,
            Err(Stop::Impossible) => chain.clash(cells[0]).map_or(Fit::NoLayout, Fit::Clash),
        }
    });
    let is_new = |cell: &CellId| !cells.contains(cell) && known.binary_search(cell).is_err();
    let beside = distinct(chain.used.iter().flat_map(|&cell| position.size().neighbours(cell)));
    Some(Consequences {
        mines: chain.cells(true).filter(is_new).collect(),
        safe: chain.cells(false).filter(is_new).collect(),
        known: beside.into_iter().filter(|cell| known.binary_search(cell).is_ok()).collect(),
        outcome,
    })
}

struct Chain<'a> {
    position: &'a Position,
    /// Whether each cell is a mine.
    settled: BTreeMap<CellId, bool>,
    /// The numbers that decided a cell, or broke.
    used: Vec<CellId>,
}

impl Chain<'_> {
    /// The mines, or the safe cells, in index order.
    fn cells(&self, are_mines: bool) -> impl Iterator<Item = CellId> {
        self.settled.iter().filter(move |it| *it.1 == are_mines).map(|it| *it.0)
    }

    /// Lets each number beside a settled cell decide its others, nearest first, until one breaks.
    fn spread(&mut self, from: &[CellId]) -> Option<Fit> {
        let (position, size) = (self.position, self.position.size());
        let mut numbers = VecDeque::from_iter(from.iter().flat_map(|&cell| size.neighbours(cell)));
        while let Some(cell) = numbers.pop_front() {
            let Some(number) = position.number(cell) else { continue };
            let covered = size.neighbours(cell).filter(|&near| position.number(near).is_none());
            let mines = covered.clone().filter(|it| self.settled.get(it) == Some(&true)).count();
            let free = Vec::from_iter(covered.filter(|near| !self.settled.contains_key(near)));
            let (clue, need) = (Clue::new(cell, number), usize::from(number).checked_sub(mines));
            let broken = match need {
                None => Some(Fit::TooMany(clue)),
                Some(need) if need > free.len() => Some(Fit::TooFew(clue)),
                Some(need) if !free.is_empty() && (need == 0 || need == free.len()) => None,
                Some(_) => continue,
            };
            self.used.push(cell);
            if broken.is_some() {
                return broken;
            }
            for near in free {
                self.settled.insert(near, need != Some(0));
                numbers.extend(size.neighbours(near));
            }
        }
        None
    }

    /// Numbers that can't all be right, given what is settled.
    fn clash(&self, from: CellId) -> Option<Vec<CellId>> {
        let mut board = Board::new(self.position, &[], None);
        board.learn(self.cells(true));
        board.rule_out(&Vec::from_iter(self.cells(false)));
        let rules = board.outward(from).0.into_iter().map(|index| &board.rules()[index]);
        Some(among_numbers(&board, &rules.collect::<Vec<&Rule>>())?.numbers().to_vec())
    }
}
