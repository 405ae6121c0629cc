//! Rectangles of cells on an endless lattice.

use std::ops::Range;

/// A column and a row of a lattice.
pub type Spot = [i32; 2];

/// A side of a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    /// The axis that crosses it: 0 for the left and right.
    pub axis: usize,
    /// Whether it is the right or the bottom.
    pub is_far: bool,
}

impl Side {
    /// Top, right, bottom and left.
    pub const ALL: [Side; 4] = [
        Side { axis: 1, is_far: false },
        Side { axis: 0, is_far: true },
        Side { axis: 1, is_far: true },
        Side { axis: 0, is_far: false },
    ];
}

/// Columns and rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block(pub [Range<i32>; 2]);

impl Block {
    pub fn of(spot: Spot) -> Block {
        Block(spot.map(|it| it..it + 1))
    }

    pub fn sides(&self) -> [usize; 2] {
        [self.0[0].len(), self.0[1].len()]
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.0[0].contains(&spot[0]) && self.0[1].contains(&spot[1])
    }

    /// Row by row.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let [columns, rows] = self.0.clone();
        rows.flat_map(move |row| columns.clone().map(move |column| [column, row]))
    }

    /// The least block that holds this one and `spot`.
    pub fn including(&self, spot: Spot) -> Block {
        Block([0, 1].map(|i| self.0[i].start.min(spot[i])..self.0[i].end.max(spot[i] + 1)))
    }

    /// With this many more lines on one side, or fewer.
    pub fn grown(&self, side: Side, lines: i32) -> Block {
        let mut grown = self.clone();
        match side.is_far {
            true => grown.0[side.axis].end += lines,
            false => grown.0[side.axis].start -= lines,
        }
        grown
    }

    /// The outermost line of cells on one side.
    pub fn rim(&self, side: Side) -> Block {
        let opposite = Side { is_far: !side.is_far, ..side };
        self.grown(opposite, 1 - self.sides()[side.axis] as i32)
    }

    /// The line of cells just outside one side.
    pub fn beyond(&self, side: Side) -> Block {
        self.grown(side, 1).rim(side)
    }
}
