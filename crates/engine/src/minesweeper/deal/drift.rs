//! How far repair has moved a layout from the random one that was drawn.
//!
//! Left alone, mends gather mines into clumps and push them to the edges, since logic has an easier
//! time there. So each mend is chosen to undo what the earlier ones did to the board's looks.

use std::ops::AddAssign;

use crate::minesweeper::Size;
use crate::minesweeper::solver::bits::{Bits, MARGIN, Spot};

/// The cost of changing a cell at all. Fewer changes spoil fewer deductions.
const COST_OF_A_CHANGE: i32 = 25;
/// The most that one point of the looks may add to it. With no limit, dense repairs seldom end.
const STRONGEST_PULL: i32 = 10;

/// What has been added since the draw; below zero if more has been removed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drift {
    pub mines: i32,
    /// Mines on an edge, pairs of mines that share a side, and pairs that share a corner.
    looks: [i32; 3],
}

impl Drift {
    /// What comes of adding or removing the mine at `spot`.
    pub fn of_toggle(mines: &Bits, size: Size, spot: Spot) -> Drift {
        let at_end = |place, length| i32::from(place == MARGIN || place == MARGIN + length - 1);
        let mut looks = [at_end(spot.x, size.width()) + at_end(spot.y, size.height()), 0, 0];
        for near in mines.around(spot).filter(|&near| near != spot) {
            looks[near.x.abs_diff(spot.x) + near.y.abs_diff(spot.y)] += 1;
        }
        let sign = if mines.contains(spot) { -1 } else { 1 };
        Drift { mines: sign, looks: looks.map(|count| sign * count) }
    }

    /// How unwelcome a `change` is: the less, the more of this drift it undoes.
    pub fn cost(self, change: Drift) -> i32 {
        let pull =
            |(look, change): (i32, i32)| look.clamp(-STRONGEST_PULL, STRONGEST_PULL) * change;
        COST_OF_A_CHANGE + self.looks.into_iter().zip(change.looks).map(pull).sum::<i32>()
    }
}

impl AddAssign for Drift {
    fn add_assign(&mut self, change: Drift) {
        self.mines += change.mines;
        self.looks.iter_mut().zip(change.looks).for_each(|(look, change)| *look += change);
    }
}
