//! Sets of cells as bit boards, so that one operation treats a whole row.

use std::ops::{Index, IndexMut, Range};

use crate::minesweeper::{CellId, Size};

/// Empty rows and columns round the board, so that a look at a neighbour needs no edge test. The
/// unseen lines of the largest board take two of those below it.
pub const MARGIN: usize = 3;

/// One bit for each cell of a row.
pub type Row = u128;

/// The cells of `row`, and those to their left and right.
pub fn spread(row: Row) -> Row {
    row | row << 1 | row >> 1
}

/// Wasm shifts a `Row` by a variable through a slow call. So the two functions below work in the 64
/// bits from column 0 or from this one, and one of the two holds any eight cells in a row.
const UPPER: usize = 48;

/// The eight cells of `row` from column `x`.
pub fn eight_from(row: Row, x: usize) -> u8 {
    (if x < UPPER { row as u64 >> x } else { (row >> UPPER) as u64 >> (x - UPPER) }) as u8
}

/// A row with `eight` cells from column `x`.
pub fn eight_at(eight: u8, x: usize) -> Row {
    let eight = u64::from(eight);
    if x < UPPER { Row::from(eight << x) } else { Row::from(eight << (x - UPPER)) << UPPER }
}

/// A set of rows.
#[derive(Clone, Copy, Debug, Default)]
pub struct RowSet(Row);

impl RowSet {
    pub fn all(size: Size) -> RowSet {
        RowSet(((1 << size.height()) - 1) << MARGIN)
    }

    /// Adds row `y`, and those above and below it.
    pub fn add_around(&mut self, y: usize) {
        self.0 |= eight_at(7, y - 1);
    }

    /// Takes out the top row.
    pub fn pop(&mut self) -> Option<usize> {
        let y = columns(self.0).next()?;
        self.0 &= self.0 - 1;
        Some(y)
    }
}

/// The columns of the cells in `row`, from the left.
pub fn columns(mut row: Row) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = (row != 0).then(|| row.trailing_zeros() as usize)?;
        row &= row - 1;
        Some(column)
    })
}

/// The rows of a bit board that a board of this size takes.
pub fn rows(size: Size) -> Range<usize> {
    MARGIN..MARGIN + size.height()
}

/// A row with every cell of a board of this size.
pub fn full_row(size: Size) -> Row {
    ((1 << size.width()) - 1) << MARGIN
}

/// A place on a bit board. Its coordinates include the margin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub x: usize,
    pub y: usize,
}

impl Spot {
    pub fn of(cell: CellId, size: Size) -> Spot {
        let (column, row) = size.locate(cell);
        Spot { x: column + MARGIN, y: row + MARGIN }
    }

    /// Whether it is `other`, or one of its neighbours.
    pub fn touches(self, other: Spot) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }

    pub fn cell(self, size: Size) -> CellId {
        CellId(((self.y - MARGIN) * size.width() + self.x - MARGIN) as u16)
    }
}

/// A set of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bits([Row; Size::MAX_SIDE + 2 * MARGIN]);

impl Default for Bits {
    fn default() -> Bits {
        Bits([0; _])
    }
}

impl Index<usize> for Bits {
    type Output = Row;

    fn index(&self, y: usize) -> &Row {
        &self.0[y]
    }
}

impl IndexMut<usize> for Bits {
    fn index_mut(&mut self, y: usize) -> &mut Row {
        &mut self.0[y]
    }
}

impl Bits {
    pub fn contains(&self, spot: Spot) -> bool {
        eight_from(self[spot.y], spot.x) & 1 == 1
    }

    pub fn toggle(&mut self, spot: Spot) {
        self[spot.y] ^= eight_at(1, spot.x);
    }

    /// The cells of row `y` that are in the set or beside a cell that is.
    pub fn near(&self, y: usize) -> Row {
        spread(self[y - 1] | self[y] | self[y + 1])
    }

    /// The members among `centre` and its neighbours, in reading order.
    pub fn around(&self, centre: Spot) -> impl Iterator<Item = Spot> + use<> {
        let mut block = self.block(centre);
        std::iter::from_fn(move || {
            let bit = (block != 0).then(|| block.trailing_zeros() as usize)?;
            block &= block - 1;
            Some(Spot { x: centre.x - 1 + bit % 4, y: centre.y - 1 + bit / 4 })
        })
    }

    /// How many of `centre` and its neighbours are members.
    pub fn count_around(&self, centre: Spot) -> u8 {
        self.block(centre).count_ones() as u8
    }

    /// The 3 × 3 block round `centre`, four bits to a row.
    fn block(&self, centre: Spot) -> u32 {
        let three = |y: usize| u32::from(eight_from(self[y], centre.x - 1) & 7);
        three(centre.y - 1) | three(centre.y) << 4 | three(centre.y + 1) << 8
    }

    /// Every member, in reading order.
    pub fn spots(&self, size: Size) -> impl Iterator<Item = Spot> {
        rows(size).flat_map(|y| columns(self[y]).map(move |x| Spot { x, y }))
    }

    pub fn count(&self, size: Size) -> usize {
        rows(size).map(|y| self[y].count_ones() as usize).sum()
    }
}
