//! The moments of a game at which a player has to think. Puzzles are picked from these.

use super::dealer::COUNT_BUDGET;
use super::logic::Logic;
use super::trial::Trial;
use crate::minesweeper::solver::bits::Spot;
use crate::minesweeper::{CellId, Diagram, Face, Layout};

/// Plays `layout` from `start` by the weakest logic that gets on, and gives each position in which
/// `stuck` logic finds nothing more, with the mines found so far. The last may need a guess.
pub fn stalls(layout: &Layout, start: CellId, stuck: Logic) -> Vec<Diagram> {
    let (size, mut trial) = (layout.size(), Trial::on(layout, start));
    let mut diagrams: Vec<Diagram> = Vec::new();
    loop {
        trial.use_single_numbers();
        if stuck > Logic::Simple {
            trial.deduce();
        }
        if trial.is_clear() {
            break;
        }
        diagrams.push(Diagram::new(size, layout.mine_count(), |cell| {
            let spot = Spot::of(cell, size);
            if trial.hidden_safe.contains(spot) || trial.hidden_mines.contains(spot) {
                Face::Covered
            } else {
                layout.number(cell).map_or(Face::Flag, Face::Open)
            }
        }));
        if !trial.use_a_pair() && trial.count_layouts(COUNT_BUDGET) != Some(true) {
            break;
        }
    }
    // A pair may find mines alone, which changes nothing that is open.
    diagrams.dedup_by(|later, first| later.position() == first.position());
    diagrams
}
