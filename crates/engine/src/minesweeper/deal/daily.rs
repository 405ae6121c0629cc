//! The daily board. Players compare results and keep streaks, so it must never change.
//!
//! It is the first layout, in a fixed sequence for its date, that logic alone clears. That is a fact
//! of mathematics, and no tuning of the solver or the dealer can move it. For the same reason the
//! sequence uses no library, and no constant from elsewhere.

use super::trial::Trial;
use crate::Date;
use crate::minesweeper::solver::bits::{Bits, MARGIN, Spot};
use crate::minesweeper::solver::budget::Budget;
use crate::minesweeper::{CellId, Layout, Size};

const SIDE: u8 = 16;
const MINES: usize = 40;

/// The SplitMix64 generator.
struct Sequence(u64);

impl Sequence {
    /// A cell: the top four bits of the next number are its row, and the next four its column.
    fn spot(&mut self) -> Spot {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        // The generator's last step, `^ >> 31`, leaves the top bits as they are.
        Spot { x: MARGIN + (mixed >> 56 & 15) as usize, y: MARGIN + (mixed >> 60) as usize }
    }

    fn layout(&mut self, start: Spot) -> Bits {
        let (mut mines, mut laid) = (Bits::default(), 0);
        while laid < MINES {
            let spot = self.spot();
            if !spot.touches(start) && !mines.contains(spot) {
                mines.toggle(spot);
                laid += 1;
            }
        }
        mines
    }
}

/// The day's no-guess board, 16 × 16 with 40 mines, and the cell to start from. It is the same for
/// everyone, in every release.
///
/// ```
/// use ninesquare_engine::{Date, minesweeper::daily};
///
/// let (layout, start) = daily(Date::new(2027, 1, 1).unwrap());
/// assert_eq!((layout.mine_count(), layout.number(start)), (40, Some(0)));
/// ```
pub fn daily(date: Date) -> (Layout, CellId) {
    let size = Size::known(SIDE, SIDE);
    let (mut sequence, mut trial) = (Sequence(date.number().into()), Trial::new(size));
    let start = sequence.spot();
    loop {
        let mines = sequence.layout(start);
        // To skip a layout for being too hard would tie the board to a budget. So the steps have no
        // limit, and the test `no_date_ever_changes` shows that no date meets the one on memory.
        let cleared = trial.clears(&mines, start, Budget(u64::MAX));
        debug_assert!(cleared.is_some(), "too hard on {date}");
        if cleared == Some(true) {
            let cells = mines.spots(size).map(|spot| spot.cell(size));
            return (Layout::new(size, cells), start.cell(size));
        }
    }
}
