//! Plays a layout as a perfect player would, to see whether logic alone clears it.
//!
//! The trial knows the mines, and uses that only to skip arithmetic: each rule here fires exactly
//! when its twin on the open numbers would. Knowledge only grows, so their order does not matter.

use crate::minesweeper::Size;
use crate::minesweeper::solver::bits::{
    Bits, Row, RowSet, Spot, columns, eight_at, eight_from, full_row, rows, spread,
};
use crate::minesweeper::solver::budget::Budget;
use crate::minesweeper::solver::count::{Count, Total};

const STEPS_PER_ROW: u64 = 16;
const STEPS_PER_CLUE: u64 = 64;

/// A window is the 7 × 7 cells round a clue, eight bits to a row. This is its middle 3 × 3.
const BLOCK: u64 = 0x07_07_07 << 18;
const MIDDLE: u32 = 27;
/// The clues that can share a cell with the middle one.
const PARTNERS: u64 = 0x1f_1f_1b_1f_1f << 9;

fn window(cells: &Bits, centre: Spot) -> u64 {
    let row = |row: usize| u64::from(eight_from(cells[centre.y - 3 + row], centre.x - 3));
    (0..7).fold(0, |window, at| window | row(at) << (8 * at))
}

pub struct Trial {
    pub size: Size,
    /// The undecided cells, by what they hold.
    pub hidden_mines: Bits,
    pub hidden_safe: Bits,
    /// The open cells that have an undecided neighbour.
    pub clues: Bits,
    /// The rows whose clues have changed since the rule of one number saw them.
    stale_rows: RowSet,
    /// The cells whose neighbours have changed since the rule of two numbers saw them.
    stale_cells: Bits,
    /// The work done so far, in the solver's steps.
    pub steps: u64,
    count: Count,
}

impl Trial {
    pub fn new(size: Size) -> Trial {
        Trial {
            size,
            hidden_mines: Bits::default(),
            hidden_safe: Bits::default(),
            clues: Bits::default(),
            stale_rows: RowSet::default(),
            stale_cells: Bits::default(),
            steps: 0,
            count: Count::default(),
        }
    }

    /// Covers the board and opens `start`.
    pub fn begin(&mut self, mines: &Bits, start: Spot) {
        for y in rows(self.size) {
            self.hidden_mines[y] = mines[y];
            self.hidden_safe[y] = full_row(self.size) & !mines[y];
            self.clues[y] = 0;
        }
        self.decide(start.y, 1 << start.x);
    }

    /// Whether logic clears the layout from `start`. The test is complete, unless a count needs
    /// more than `budget`, which gives `None`.
    pub fn clears(&mut self, mines: &Bits, start: Spot, budget: Budget) -> Option<bool> {
        self.begin(mines, start);
        self.finish(budget)
    }

    /// As `clears`, from where the trial stands.
    pub fn finish(&mut self, budget: Budget) -> Option<bool> {
        while !self.deduce() {
            if !self.count_layouts(budget)? {
                return Some(false);
            }
        }
        Some(true)
    }

    /// Goes as far as one or two numbers at a time can, and tells whether that clears the board.
    pub fn deduce(&mut self) -> bool {
        loop {
            self.use_single_numbers();
            if !self.use_a_pair() {
                // Once the last mine is flagged, the total says that all else is safe.
                return self.is_clear() || rows(self.size).all(|y| self.hidden_mines[y] == 0);
            }
        }
    }

    /// Whether every safe cell is open.
    pub fn is_clear(&self) -> bool {
        rows(self.size).all(|y| self.hidden_safe[y] == 0)
    }

    /// Follows a change to the layout: a hidden cell changes its kind, and a flagged mine opens.
    pub fn swap(&mut self, spot: Spot) {
        if self.hidden_mines.contains(spot) || self.hidden_safe.contains(spot) {
            self.hidden_mines.toggle(spot);
            self.hidden_safe.toggle(spot);
        } else {
            self.clues.toggle(spot);
        }
        self.touch(spot.y, 1 << spot.x);
    }

    /// Opens the safe ones among `cells` of row `y`, and flags the mines.
    fn decide(&mut self, y: usize, cells: Row) {
        let decided = cells & (self.hidden_mines[y] | self.hidden_safe[y]);
        if decided != 0 {
            self.clues[y] |= decided & self.hidden_safe[y];
            self.hidden_mines[y] &= !decided;
            self.hidden_safe[y] &= !decided;
            self.touch(y, decided);
        }
    }

    /// Has the rules look again at the clues round `cells` of row `y`.
    fn touch(&mut self, y: usize, cells: Row) {
        self.stale_rows.add_around(y);
        for y in [y - 1, y, y + 1] {
            self.stale_cells[y] |= spread(cells);
        }
    }

    /// A number decides its neighbours when they are all mines or all safe.
    pub fn use_single_numbers(&mut self) {
        while let Some(y) = self.stale_rows.pop() {
            self.steps += STEPS_PER_ROW;
            let mixed = self.hidden_mines.near(y) & self.hidden_safe.near(y);
            let decided = spread(self.clues[y] & !mixed);
            self.clues[y] &= mixed;
            if decided != 0 {
                for y in [y - 1, y, y + 1] {
                    self.decide(y, decided);
                }
            }
        }
    }

    /// Finds two numbers that decide something together, and tells whether there were any.
    pub fn use_a_pair(&mut self) -> bool {
        for y in rows(self.size) {
            self.steps += 1;
            for x in columns(self.stale_cells[y] & self.clues[y]) {
                self.steps += STEPS_PER_CLUE;
                self.stale_cells[y] &= !eight_at(1, x);
                let decided = self.decided_with_partners(Spot { x, y });
                if decided != 0 {
                    for (row, cells) in decided.to_le_bytes()[..7].iter().enumerate() {
                        self.decide(y - 3 + row, eight_at(*cells, x - 3));
                    }
                    return true;
                }
            }
        }
        false
    }

    /// Two numbers differ by the mines that only one of them touches. If they differ by as much as
    /// they can, one's own cells are all mines and the other's all safe.
    fn decided_with_partners(&self, clue: Spot) -> u64 {
        let (mines, safe) = (window(&self.hidden_mines, clue), window(&self.hidden_safe, clue));
        let (mut partners, mut decided) = (window(&self.clues, clue) & PARTNERS, 0);
        while partners != 0 {
            let other = BLOCK.rotate_left(partners.trailing_zeros().wrapping_sub(MIDDLE));
            partners &= partners - 1;
            let (ours, theirs) = (BLOCK & !other, other & !BLOCK);
            if ours & safe | theirs & mines == 0 || ours & mines | theirs & safe == 0 {
                decided |= ours | theirs;
            }
        }
        decided & (mines | safe)
    }

    /// Asks the exact solver, and tells whether it found a safe cell.
    pub fn count_layouts(&mut self, budget: Budget) -> Option<bool> {
        let (size, mut unknown) = (self.size, self.hidden_safe.clone());
        rows(size).for_each(|y| unknown[y] |= self.hidden_mines[y]);
        let total = Total { cells: unknown.count(size), mines: self.hidden_mines.count(size) };
        let mut left = budget;
        let need = |clue| self.hidden_mines.count_around(clue);
        self.count.frontier.gather(size, &self.clues, &unknown, need);
        let counted = self.count.run(Some(total), &mut left);
        self.steps += budget.0 - left.0;
        counted.ok()?;

        // A certain mine tells an exact count nothing new, so only the safe cells matter.
        let mut safe = Bits::default();
        if self.count.risks.rest == 0.0 {
            rows(size).for_each(|y| safe[y] = unknown[y] & !self.clues.near(y));
        }
        self.count.cells().filter(|&(_, risk)| risk == 0.0).for_each(|(spot, _)| safe.toggle(spot));
        rows(size).for_each(|y| self.decide(y, safe[y]));
        Some(rows(size).any(|y| safe[y] != 0))
    }
}
