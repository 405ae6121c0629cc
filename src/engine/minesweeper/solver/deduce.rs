//! The cheap deductions from a position, a whole row at a time.

use super::bits::{Bits, MARGIN, Row, Spot, rows, spread};
use super::budget::Stop;
use crate::engine::minesweeper::{Position, Size};

/// A number from 0 to 15 for each cell of a row: its four binary digits, the lowest first.
type Digits = [Row; 4];

/// Adds three one-bit numbers in every column: the sum's low digit, and its carry.
fn add(a: Row, b: Row, c: Row) -> (Row, Row) {
    (a ^ b ^ c, a & b | c & (a ^ b))
}

/// For each cell of the middle row, the members in its 3 × 3 block.
fn block_sums([above, middle, below]: [Row; 3]) -> Digits {
    let (low, high) = add(above, middle, below);
    let (ones, carry) = add(low << 1, low, low >> 1);
    let (twos, fours) = add(high << 1, high, high >> 1);
    [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry]
}

fn equal(one: Digits, other: Digits) -> Row {
    !one.iter().zip(other).fold(0, |differ, (one, other)| differ | (one ^ other))
}

/// What is known of each cell.
#[derive(Debug, Default)]
pub struct Known {
    /// Covered, and not yet shown to be safe or a mine.
    pub unknown: Bits,
    pub mines: Bits,
    /// The open cells that still have an unknown neighbour.
    pub clues: Bits,
    numbers: Vec<Digits>,
}

impl Known {
    /// Reads a position, and draws every conclusion that one number allows.
    pub fn read(&mut self, position: &Position) -> Result<(), Stop> {
        let size = position.size();
        (self.unknown, self.mines, self.clues) = Default::default();
        self.numbers.clear();
        self.numbers.resize(rows(size).end, [0; 4]);
        for y in rows(size) {
            for x in MARGIN..MARGIN + size.width() {
                match position.number(Spot { x, y }.cell(size)) {
                    None => self.unknown[y] |= 1 << x,
                    Some(9..) => return Err(Stop::Impossible),
                    Some(number) => {
                        self.clues[y] |= 1 << x;
                        for (digit, row) in self.numbers[y].iter_mut().enumerate() {
                            *row |= Row::from(number >> digit & 1) << x;
                        }
                    }
                }
            }
        }
        self.settle(size)?;
        let sound = |spot| (1..self.unknown.count_around(spot)).contains(&self.need(spot));
        if self.clues.spots(size).all(sound) { Ok(()) } else { Err(Stop::Impossible) }
    }

    /// The mines that a clue still lacks. It wraps if the clue has too many.
    pub fn need(&self, clue: Spot) -> u8 {
        let digits = self.numbers[clue.y].iter().rev();
        let number = digits.fold(0, |number, row| 2 * number + (row >> clue.x & 1) as u8);
        number.wrapping_sub(self.mines.count_around(clue))
    }

    /// Looks at each row, and again whenever a cell near it is decided.
    fn settle(&mut self, size: Size) -> Result<(), Stop> {
        let mut stale: u128 = ((1 << size.height()) - 1) << MARGIN;
        while stale != 0 {
            let y = stale.trailing_zeros() as usize;
            stale &= stale - 1;
            if self.clues[y] == 0 {
                continue;
            }
            let near = [y - 1, y, y + 1];
            let fewest = block_sums(near.map(|y| self.mines[y]));
            let most = block_sums(near.map(|y| self.mines[y] | self.unknown[y]));
            let met = self.clues[y] & equal(fewest, self.numbers[y]);
            let full = self.clues[y] & equal(most, self.numbers[y]);
            // A clue is only dropped once its count is right, so a contradiction stays in sight.
            let waiting = self.unknown.near(y);
            if self.clues[y] & !waiting & !met != 0 {
                return Err(Stop::Impossible);
            }
            self.clues[y] &= waiting;
            for y in near {
                let decided = self.unknown[y] & spread(met | full);
                if decided != 0 {
                    self.mines[y] |= decided & spread(full);
                    self.unknown[y] &= !decided;
                    stale |= 7 << (y - 1);
                }
            }
        }
        Ok(())
    }
}
