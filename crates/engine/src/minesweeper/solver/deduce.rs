//! The cheap deductions from a position, a whole row at a time.

use super::bits::{Bits, MARGIN, Row, RowSet, Spot, eight_at, eight_from, full_row, rows, spread};
use super::budget::Stop;
use crate::minesweeper::{Position, Size};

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

/// The cells where `one` is less than `other`.
fn less(one: Digits, other: Digits) -> Row {
    one.iter().zip(other).fold(0, |less, (one, other)| !one & other | less & !(one ^ other))
}

/// A byte for a covered cell, clear of every number's digits.
const COVERED: u8 = 16;

/// Bit `bit` of each of eight bytes. The product lines them up in its top byte, with no carry.
fn bit_of_each(bytes: u64, bit: u32) -> u8 {
    ((bytes >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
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
        for (y, row) in rows(size).zip(position.rows()) {
            for (x, eight) in (MARGIN..).step_by(8).zip(row.chunks(8)) {
                let byte = |number: &Option<u8>| number.map_or(COVERED, |number| number.min(15));
                let bytes = eight.iter().rfold(0, |all, number| all << 8 | u64::from(byte(number)));
                self.unknown[y] |= eight_at(bit_of_each(bytes, COVERED.ilog2()), x);
                for (digit, row) in (0..).zip(&mut self.numbers[y]) {
                    *row |= eight_at(bit_of_each(bytes, digit), x);
                }
            }
            self.clues[y] = full_row(size) & !self.unknown[y];
        }
        self.settle(size)
    }

    /// Takes a cell as decided. `settle` must follow.
    pub fn decide(&mut self, spot: Spot, mine: bool) {
        self.unknown[spot.y] &= !(1 << spot.x);
        self.mines[spot.y] |= Row::from(mine) << spot.x;
    }

    /// The mines that a clue still lacks.
    pub fn need(&self, clue: Spot) -> u8 {
        let digits = self.numbers[clue.y].iter().rev();
        let number = digits.fold(0, |number, &row| 2 * number + (eight_from(row, clue.x) & 1));
        number - self.mines.count_around(clue)
    }

    /// Looks at each row, and again whenever a cell near it is decided. Each clue that is left then
    /// needs more than none of its unknown neighbours, and less than all.
    pub fn settle(&mut self, size: Size) -> Result<(), Stop> {
        let mut stale = RowSet::all(size);
        while let Some(y) = stale.pop() {
            if self.clues[y] == 0 {
                continue;
            }
            let near = [y - 1, y, y + 1];
            let fewest = block_sums(near.map(|y| self.mines[y]));
            let most = block_sums(near.map(|y| self.mines[y] | self.unknown[y]));
            let (clues, numbers) = (self.clues[y], self.numbers[y]);
            if clues & (less(numbers, fewest) | less(most, numbers)) != 0 {
                return Err(Stop::Impossible);
            }
            let (met, full) = (clues & !less(fewest, numbers), clues & !less(numbers, most));
            // A clue stays until it has no unknown neighbour, so a contradiction is seen.
            self.clues[y] &= !(met & full);
            for y in near {
                let decided = self.unknown[y] & spread(met | full);
                if decided != 0 {
                    self.mines[y] |= decided & spread(full);
                    self.unknown[y] &= !decided;
                    stale.add_around(y);
                }
            }
        }
        Ok(())
    }
}
