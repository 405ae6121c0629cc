//! Whether a chosen set of numbers can all be right, and with how many mines.
//!
//! The solver always uses every number; a hint has to know what a few of them say alone.

use super::board::Rule;
use crate::minesweeper::CellId;

/// The steps that are left for one hint.
pub(super) struct Budget(pub usize);

impl Budget {
    /// `None` once the steps have run out.
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(steps);
        (self.0 > 0).then_some(())
    }
}

/// The ways to satisfy some rules.
#[derive(Clone, Copy)]
pub(super) struct LayoutCount {
    /// Bit `n` is set if some way takes `n` mines; the last bit stands for that many or more.
    counts: u128,
    /// How many cells the rules and the supposition cover.
    pub cells: usize,
}

impl LayoutCount {
    /// The highest count that is told apart from those above it.
    pub const MAX_MINES: usize = 126;

    pub fn is_impossible(self) -> bool {
        self.counts == 0
    }

    /// Whether every way takes the same number of mines.
    pub fn is_fixed(self) -> bool {
        self.counts.is_power_of_two() && self.allows(0, LayoutCount::MAX_MINES)
    }

    /// Whether some way takes from `least` to `most` mines, where `most <= MAX_MINES`.
    pub fn allows(self, least: usize, most: usize) -> bool {
        (self.counts & ((2 << most) - 1)) >> least != 0
    }

    /// Whether some way takes `least` mines or more, where `least <= MAX_MINES`.
    pub fn reaches(self, least: usize) -> bool {
        self.counts >> least != 0
    }
}

/// A state holds, in four bits each, the mines so far of every rule that is begun and not ended.
const SLOTS: u32 = u128::BITS / 4;

/// Tallies the ways to satisfy `rules`, with any `supposed` cell a mine or not. It goes cell by cell
/// in the order of the rules, so it is quick if neighbours stand close in that order. `None` if the
/// budget runs out, or too many rules are begun at once.
pub(super) fn tally(
    rules: &[&Rule],
    supposed: Option<(CellId, bool)>,
    budget: &mut Budget,
) -> Option<LayoutCount> {
    let mut links: Vec<(CellId, usize)> = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        links.extend(rule.cells.iter().map(|&cell| (cell, index)));
    }
    links.sort_unstable();
    let mut columns: Vec<&[(CellId, usize)]> = links.chunk_by(|a, b| a.0 == b.0).collect();
    columns.sort_by_key(|column| column[0].1);
    budget.spend(4 * links.len())?;

    let outside = supposed.filter(|&(cell, _)| !links.iter().any(|link| link.0 == cell));
    let mut states = vec![(0_u128, 1_u128 << u32::from(outside.is_some_and(|(_, mine)| mine)))];
    let mut next = Vec::new();
    let mut unseen: Vec<usize> = rules.iter().map(|rule| rule.cells.len()).collect();
    let (mut slots, mut taken) = (vec![0; rules.len()], 0_u64);
    for column in &columns {
        for &(_, rule) in *column {
            if unseen[rule] == rules[rule].cells.len() {
                slots[rule] = Some(taken.trailing_ones()).filter(|&slot| slot < SLOTS)?;
                taken |= 1 << slots[rule];
            }
            unseen[rule] -= 1;
        }
        budget.spend(states.len())?;
        for mine in [false, true].into_iter().filter(|&m| supposed != Some((column[0].0, !m))) {
            let place = |state: u128, &(_, rule): &(CellId, usize)| {
                let (shift, need) = (4 * slots[rule], rules[rule].need());
                let state = state + (u128::from(mine) << shift);
                let has = (state >> shift) as usize & 15;
                let state = if unseen[rule] == 0 { state & !(15 << shift) } else { state };
                (has <= need && has + unseen[rule] >= need).then_some(state)
            };
            for &(state, counts) in &states {
                let counts = counts << u32::from(mine) | counts & 1 << (LayoutCount::MAX_MINES + 1);
                next.extend(column.iter().try_fold(state, place).map(|state| (state, counts)));
            }
        }
        for &(_, rule) in column.iter().filter(|link| unseen[link.1] == 0) {
            taken &= !(1 << slots[rule]);
        }
        next.sort_unstable_by_key(|entry| entry.0);
        let merge = |same: &[(u128, u128)]| (same[0].0, same.iter().fold(0, |all, e| all | e.1));
        states.clear();
        states.extend(next.chunk_by(|a, b| a.0 == b.0).map(merge));
        next.clear();
    }
    let counts = states.first().map_or(0, |state| state.1);
    Some(LayoutCount { counts, cells: columns.len() + usize::from(outside.is_some()) })
}
