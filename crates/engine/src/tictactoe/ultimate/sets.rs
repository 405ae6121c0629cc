//! Sets of squares as nine bits, and tables that answer questions about them in one look-up. The
//! same tables serve the squares of a small board and the boards of the large one.

use std::iter;

use rand::Rng;

use crate::tictactoe::Square;
use crate::tictactoe::board::{FULL, LINES};

/// What is known of one set. Sixteen bytes, so that a look-up is a shift and one cache line.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Facts {
    completions: u16,
    ternary: u16,
    has_line: bool,
    count: u8,
    members: [u8; 9],
}

static FACTS: [Facts; 512] = {
    let blank = Facts { completions: 0, ternary: 0, has_line: false, count: 0, members: [0; 9] };
    let mut table = [blank; 512];
    let mut set = 0;
    while set <= FULL {
        let facts = &mut table[set as usize];
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line] & !set;
            facts.has_line |= missing == 0;
            if missing.is_power_of_two() {
                facts.completions |= missing;
            }
            line += 1;
        }
        let mut rest = set;
        while rest != 0 {
            facts.members[facts.count as usize] = rest.trailing_zeros() as u8;
            facts.count += 1;
            facts.ternary += 3_u16.pow(rest.trailing_zeros());
            rest &= rest - 1;
        }
        set += 1;
    }
    table
};

#[inline]
fn facts(set: u16) -> &'static Facts {
    &FACTS[usize::from(set & FULL)]
}

/// The squares outside `set` that would complete a line with it.
#[inline]
pub fn completions(set: u16) -> u16 {
    facts(set).completions
}

#[inline]
pub fn has_line(set: u16) -> bool {
    facts(set).has_line
}

/// The bits of `set`, read as digits in base 3.
#[inline]
pub fn ternary(set: u16) -> usize {
    facts(set).ternary.into()
}

/// In index order.
#[inline]
pub fn members(mut set: u16) -> impl Iterator<Item = Square> {
    iter::from_fn(move || {
        let first = (set != 0).then(|| Square(set.trailing_zeros() as u8))?;
        set &= set - 1;
        Some(first)
    })
}

/// The part of `set` that is `wanted`, or all of it if no part is.
#[inline]
pub fn prefer(set: u16, wanted: u16) -> u16 {
    std::hint::select_unpredictable(set & wanted != 0, set & wanted, set)
}

/// A random member of a set that has one.
#[inline]
pub fn any_member(set: u16, rng: &mut impl Rng) -> Square {
    let facts = facts(set);
    Square(facts.members[below(facts.count.into(), rng)])
}

/// A random number below a small `limit`. It takes one 32-bit draw whatever the width of `usize`,
/// and its bias is under one part in 50 million.
#[inline]
pub fn below(limit: usize, rng: &mut impl Rng) -> usize {
    ((u64::from(rng.next_u32()) * limit as u64) >> 32) as usize
}
