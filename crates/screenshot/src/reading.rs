//! A position as it was read, with what is unsure in it.

use ninesquare_engine::minesweeper::{CellId, Cut, Face, Side, Size, Sketch};
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::naming::choice::{Choice, Group};
use crate::naming::rules::{COVERED, LABELS, Label, MARK};
use crate::picture::Area;
use crate::shape::{FLAG, MINE};
use crate::sign::Sign;

/// A group is in doubt if another label costs less than this more: odds of about 1 to 30.
const DOUBT: f32 = 3.4;
/// What an answer makes every other label cost. It is more than all breaches of a board can.
const RULED_OUT: f32 = 1e6;

/// A question for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doubt {
    /// Cells that look alike. Show the first, and one answer mends them all.
    pub cells: Vec<CellId>,
    /// What they are read as now, then the other likely signs. There may be no other where the
    /// cells are clear but break the rules.
    pub signs: Vec<Sign>,
}

/// A position as it was read from a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    area: Area,
    choice: Choice,
    /// For each group, whether it is a flag or a mine, if it is either.
    marks: Vec<Sign>,
    answered: Vec<bool>,
    unsure_sides: [bool; 4],
    counter: Option<i32>,
}

impl Reading {
    pub(crate) fn new(board: Board, area: Area, counter: Option<i32>) -> Reading {
        let (choice, samples) = (board.draft.choice, board.draft.samples);
        let mark = |group: &Group| {
            let chance =
                |class| group.cells.iter().map(|&it| samples[it].shape.chances[class]).sum::<f32>();
            if chance(MINE) > chance(FLAG) { Sign::Mine } else { Sign::Flag }
        };
        let (marks, answered) =
            (choice.groups.iter().map(mark).collect(), vec![false; choice.groups.len()]);
        Reading { area, choice, marks, answered, unsure_sides: board.unsure, counter }
    }

    /// The columns and rows that are wholly in the picture.
    pub fn size(&self) -> Size {
        self.choice.size
    }

    /// Where those are in the picture.
    pub fn area(&self) -> Area {
        self.area
    }

    /// Where one cell is in the picture.
    pub fn cell_area(&self, cell: CellId) -> Area {
        let (size, Area { left, top, width, height }) = (self.size(), self.area);
        let (width, height) = (width / size.width() as f32, height / size.height() as f32);
        let (column, row) = size.locate(cell);
        Area { left: left + column as f32 * width, top: top + row as f32 * height, width, height }
    }

    /// What each cell is read as, in index order.
    pub fn signs(&self) -> Vec<Sign> {
        let mut signs = vec![Sign::Covered; self.size().area()];
        for (index, group) in self.choice.groups.iter().enumerate() {
            group.cells.iter().for_each(|&cell| signs[cell] = self.sign(index, group.label));
        }
        signs
    }

    /// The sides on which the board goes on.
    pub fn cut(&self) -> Cut {
        Side::ALL
            .into_iter()
            .zip(self.choice.cut)
            .filter_map(|(side, is_cut)| is_cut.then_some(side))
            .collect()
    }

    /// The position, with each [doubtful](Reading::doubtful) cell left unread, and no total.
    pub fn sketch(&self) -> Sketch {
        let signs = self.signs();
        let mut sketch = Sketch::new(self.size(), |cell| signs[cell.index()].into());
        self.doubtful().into_iter().for_each(|cell| sketch.set(cell, Face::Question));
        sketch.cut = self.cut();
        sketch
    }

    /// The total to offer the player: the counter and the flags. `None` unless the board is whole,
    /// still in play, and has room for that many.
    pub fn likely_total(&self) -> Option<usize> {
        let signs = self.signs();
        let count = |sign: Sign| signs.iter().filter(|&&it| it == sign).count();
        let total = count(Sign::Flag).checked_add_signed(self.counter? as isize)?;
        let is_playable = self.cut() == Cut::NONE && count(Sign::Mine) == 0;
        (is_playable && (1..=count(Sign::Flag) + count(Sign::Covered)).contains(&total))
            .then_some(total)
    }

    /// The number in the mine counter, if one is clear. It leaves out the flags, and it may be
    /// some other number on the screen, so it is only ever offered.
    pub fn counter(&self) -> Option<i32> {
        self.counter
    }

    /// What to ask the player, the question that settles most cells first.
    pub fn doubts(&self) -> Vec<Doubt> {
        let verdict = self.choice.verdict();
        let open =
            self.choice.groups.iter().enumerate().filter(|&(index, _)| !self.answered[index]);
        let doubts = open.filter_map(|(index, group)| {
            let is_breach = group.cells.iter().any(|cell| verdict.breaches.contains(cell));
            let others = self.choice.alternatives(
                index,
                verdict.cost,
                if is_breach { 3.0 * DOUBT } else { DOUBT },
            );
            let labels = [group.label].into_iter().chain(others.iter().take(3).map(|it| it.0));
            let signs = labels.map(|label| self.sign(index, label)).collect();
            (is_breach || !others.is_empty()).then(|| Doubt { cells: self.cells(index), signs })
        });
        let mut doubts: Vec<Doubt> = doubts.collect();
        doubts.sort_by_key(|doubt| std::cmp::Reverse(doubt.cells.len()));
        doubts
    }

    /// Whether the board may have a line more or fewer than was read. Ask the player, and then
    /// call [`Reading::confirm_grid`], or read again with a [`Guide`](crate::Guide).
    pub fn is_grid_doubtful(&self) -> bool {
        self.unsure_sides.contains(&true)
    }

    /// Every cell on which no proof may rest, in index order: those of the doubts, and those along
    /// a doubtful side of the grid.
    pub fn doubtful(&self) -> Vec<CellId> {
        let size = self.size();
        let mut cells: Vec<CellId> = self.doubts().into_iter().flat_map(|it| it.cells).collect();
        cells.extend(size.cells().filter(|&cell| {
            let (column, row) = size.locate(cell);
            let sides =
                [row == 0, column + 1 == size.width(), row + 1 == size.height(), column == 0];
            sides.into_iter().zip(self.unsure_sides).any(|(is_on, is_unsure)| is_on && is_unsure)
        }));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Takes the player's word for a cell and its lookalikes, doubtful or not, and decides the rest
    /// again. A number is cut to 8.
    pub fn answer(&mut self, cell: CellId, sign: Sign) {
        let Some(group) = self.group_of(cell) else { return };
        let label = match sign {
            Sign::Open(number) => number.min(8).into(),
            Sign::Covered => COVERED,
            Sign::Flag | Sign::Mine => {
                self.marks[group] = sign;
                MARK
            }
        };
        self.answered[group] = true;
        self.choice.groups[group].costs = [RULED_OUT; LABELS];
        self.choice.groups[group].costs[label] = 0.0;
        self.choice.decide();
    }

    /// Takes the player's word that the columns and rows are right.
    pub fn confirm_grid(&mut self) {
        self.unsure_sides = [false; 4];
    }

    /// Makes a `change`, and carries it into a sketch of this reading. The cells that the player has
    /// changed there stay as they are.
    pub fn revise(&mut self, sketch: &mut Sketch, change: impl FnOnce(&mut Reading)) {
        let before = self.sketch();
        change(self);
        let after = self.sketch();
        for cell in self.size().cells() {
            if sketch.face(cell) == before.face(cell) {
                sketch.set(cell, after.face(cell));
            }
        }
    }

    /// Pieces and icons in rows pass for tiles and mines, though seldom clearly. So with hardly a
    /// clear number to check the rules by, some cell must be covered, and most must be beyond doubt.
    pub(crate) fn is_convincing(&self) -> bool {
        let (signs, doubtful) = (self.signs(), self.doubtful());
        let is_clear_number = |cell: &CellId| {
            matches!(signs[cell.index()], Sign::Open(1..)) && doubtful.binary_search(cell).is_err()
        };
        self.size().cells().filter(is_clear_number).count() >= 3
            || signs.contains(&Sign::Covered) && 2 * doubtful.len() < signs.len()
    }

    fn group_of(&self, cell: CellId) -> Option<usize> {
        self.choice.groups.iter().position(|group| group.cells.contains(&cell.index()))
    }

    fn cells(&self, group: usize) -> Vec<CellId> {
        self.choice.groups[group].cells.iter().filter_map(|&it| self.size().cell(it)).collect()
    }

    fn sign(&self, group: usize, label: Label) -> Sign {
        match label {
            COVERED => Sign::Covered,
            MARK => self.marks[group],
            number => Sign::Open(number as u8),
        }
    }
}
