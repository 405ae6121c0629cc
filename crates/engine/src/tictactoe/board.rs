//! The nine squares, the marks on them, and the lines that they make.

use serde::{Deserialize, Serialize};

/// The three rows, the three columns and the two diagonals, one bit a square. An octal digit is a
/// row.
pub(super) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
pub(super) const FULL: u16 = 0o777;

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Mark {
    /// The other side.
    pub fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }
}

/// A square, by its index: `row × 3 + column`, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    /// The square with this index, if it is below 9.
    pub fn new(index: usize) -> Option<Square> {
        (index < 9).then_some(Square(index as u8))
    }

    /// `row × 3 + column`.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Every square, in index order.
    pub fn all() -> impl Iterator<Item = Square> + Clone {
        (0..9).map(Square)
    }

    pub(super) fn bit(self) -> u16 {
        1 << self.0
    }
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// Under way.
    Playing,
    /// This side has three in a line.
    Won(Mark),
    /// The board is full, with no line.
    Draw,
}

/// The lines within a set of squares, each in index order.
pub(super) fn lines_in(set: u16) -> impl Iterator<Item = [Square; 3]> {
    LINES.into_iter().filter(move |line| set & line == *line).map(|line| {
        let (first, last) = (line.trailing_zeros() as u8, line.ilog2() as u8);
        [first, first.midpoint(last), last].map(Square)
    })
}

/// The squares of X and of O, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Board([u16; 2]);

impl Board {
    pub fn with(mut self, square: Square, mark: Mark) -> Board {
        self.0[mark as usize] |= square.bit();
        self
    }

    pub fn mark(self, square: Square) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.0[mark as usize] & square.bit() != 0)
    }

    pub fn empty(self) -> impl Iterator<Item = Square> {
        Square::all().filter(move |square| self.taken() & square.bit() == 0)
    }

    pub fn turn(self) -> Mark {
        if self.taken().count_ones().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    pub fn status(self) -> Status {
        let last = self.turn().other();
        if self.has_line(last) {
            Status::Won(last)
        } else if self.taken() == FULL {
            Status::Draw
        } else {
            Status::Playing
        }
    }

    /// The lines that `mark` has filled, each in index order.
    pub fn lines(self, mark: Mark) -> impl Iterator<Item = [Square; 3]> {
        lines_in(self.0[mark as usize])
    }

    /// The empty squares in which `mark` would complete a line.
    pub fn threats(self, mark: Mark) -> impl Iterator<Item = Square> {
        self.empty().filter(move |&square| self.with(square, mark).has_line(mark))
    }

    fn has_line(self, mark: Mark) -> bool {
        LINES.iter().any(|line| self.0[mark as usize] & line == *line)
    }

    fn taken(self) -> u16 {
        self.0[0] | self.0[1]
    }
}
