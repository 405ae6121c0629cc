//! From the looks of a board's cells to what each is.
//!
//! Lookalikes are grouped, so that evidence on one cell counts for all. Each group has a cost for
//! each label, the rules add a cost for each breach, and a local search finds the cheapest whole.

pub mod choice;
mod costs;
mod groups;
pub mod rules;

use ninesquare_engine::minesweeper::Size;

use crate::grid::survey::Sample;
use choice::Choice;

/// The likeliest labels for the cells of a board, which are in index order.
pub fn name(size: Size, cut: [bool; 4], samples: &[&Sample]) -> Choice {
    let mut choice = Choice { size, cut, groups: groups::tight(samples) };
    // The second round knows which groups are blank and which covered, and so what resembles them.
    for _ in 0..2 {
        costs::weigh(&mut choice, samples);
        choice.decide();
        groups::merge(&mut choice, samples);
    }
    costs::weigh(&mut choice, samples);
    groups::suspect_odd_covers(&mut choice, samples);
    choice.decide();
    groups::part_culprits(&mut choice, samples);
    groups::part_breaches(&mut choice, samples);
    choice.groups.sort_by_key(|group| group.cells[0]);
    choice
}
