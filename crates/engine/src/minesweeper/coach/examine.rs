//! All that can be said of a sketch, with nothing assumed that it does not give.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Hint};
use super::board::Board;
use super::conflict::{Conflict, clash, conflict};
use super::facts::Facts;
use super::guess::ROUNDING;
use super::hint::{advise, to_safe_cell};
use crate::minesweeper::solver::Solver;
use crate::minesweeper::{CellId, Cut, Density, Face, Odds, Sketch, SolveError, solve};

/// The solver's steps for each set of sides on which the board might go on.
const STEPS_PER_CUT: u64 = 10_000_000;

/// What [`examine`] finds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Examination {
    /// The chance of a mine in each of the sketch's covered cells, by index. It is 0 or 1 if and only
    /// if the cell is certain. `None` if no layout fits, or the position is too hard to count.
    pub risks: Option<Vec<Option<f64>>>,
    /// Whether the other risks are estimates, since the total is unknown.
    pub is_estimate: bool,
    /// What to tell the player.
    pub finding: Finding,
}

/// What to tell the player of a sketch. Its cells are those of the [extended](Cut::extend) board,
/// since a reason may have to speak of unseen ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// The next step. With the total unknown, it is a proof from the numbers alone.
    Hint(Hint),
    /// With the total unknown, no cell in view is safe, and this one has the lowest estimate.
    Safest {
        /// Where to try.
        cell: CellId,
        /// Its estimate.
        risk: f64,
    },
    /// With the total unknown, there is no cell in view to open, or none was found.
    Nothing,
    /// No layout fits.
    Impossible {
        /// Why not.
        conflict: Conflict,
        /// The walls beyond which more cells would meet the numbers, if any.
        may_go_on: Cut,
    },
}

/// The risks and the next step. Unless the sketch is [whole](Sketch::whole), a cell is certain only
/// if the numbers alone decide it, and other risks are estimates for `density`.
///
/// ```
/// use ninesquare_engine::minesweeper::{Density, Sketch, examine};
///
/// let risks = |sketch: &Sketch| examine(sketch, Density::default()).risks.unwrap();
/// let mut sketch: Sketch = "3x1-1cc".parse()?;
/// assert_eq!(risks(&sketch), [None, Some(1.0), Some(0.2)]);
/// sketch.cut = "l".parse()?;
/// assert_eq!(risks(&sketch), [None, Some(0.5), Some(0.2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn examine(sketch: &Sketch, density: Density) -> Examination {
    let (odds, finding, is_estimate) = match sketch.whole() {
        Some(diagram) => {
            let (position, flags) = (diagram.position(), diagram.flags());
            match Facts::new(solve(position)) {
                Some(facts) => {
                    let hint = Hint(advise(facts.board(position, flags, None), &facts));
                    (facts.odds, Finding::Hint(hint), false)
                }
                None => {
                    let conflict = conflict(position).unwrap_or(Conflict::Untraced);
                    (None, impossible(sketch, conflict), false)
                }
            }
        }
        None => {
            let (odds, finding) = examine_part(sketch, density);
            (odds, finding, true)
        }
    };
    let risks = odds.map(|odds| {
        let mut risks = vec![None; sketch.size().area()];
        in_view(sketch).for_each(|(cell, seen)| risks[seen.index()] = odds.risk(cell));
        risks
    });
    Examination { risks, is_estimate, finding }
}

/// Each cell that is seen and was read: where it is on the extended board, and in the sketch.
fn in_view(sketch: &Sketch) -> impl Iterator<Item = (CellId, CellId)> {
    let (size, cut) = (sketch.size(), sketch.cut);
    let seen = cut.extend(size).cells().filter_map(move |it| Some((it, cut.seen_cell(size, it)?)));
    seen.filter(|&(_, seen)| sketch.face(seen) != Face::Question)
}

fn examine_part(sketch: &Sketch, density: Density) -> (Option<Odds>, Finding) {
    let position = sketch.extended(sketch.cut);
    let Some(facts) = Facts::new(Solver::estimate(&position, density, Solver::FULL_BUDGET)) else {
        return (None, impossible(sketch, clash(&position)));
    };
    let flagged = in_view(sketch).filter(|&(_, seen)| sketch.face(seen) == Face::Flag);
    let flags: Vec<CellId> = flagged.map(|(cell, _)| cell).collect();
    let cells: Vec<CellId> = in_view(sketch).map(|(cell, _)| cell).collect();
    let board = facts.board(&position, &flags, None).without_total();
    let finding = next_step(board, &facts, &cells).unwrap_or(Finding::Nothing);
    (facts.odds, finding)
}

/// A safe one of `cells`, or else the safest.
fn next_step(board: Board, facts: &Facts, cells: &[CellId]) -> Option<Finding> {
    let is_in_view = |cell: &CellId| cells.binary_search(cell).is_ok();
    let safe = Vec::from_iter(facts.safe.iter().copied().filter(is_in_view));
    if let Some(mut proof) = to_safe_cell(&board, &safe) {
        proof.safe.retain(is_in_view);
        return Some(Finding::Hint(Hint(Advice::Sure(Box::new(proof)))));
    }
    let odds = facts.odds.as_ref()?;
    let undecided = cells.iter().copied().filter(|&cell| odds.is_undecided(cell));
    // Of equals, one beside a number tells more, and the player would not take a flag off.
    let rank = |&(cell, risk): &(CellId, f64)| {
        let is_far = board.touching(cell).next().is_none();
        ((risk / ROUNDING).round() as u64, board.is_flagged(cell), is_far)
    };
    let (cell, risk) = undecided.filter_map(|it| Some((it, odds.risk(it)?))).min_by_key(rank)?;
    Some(Finding::Safest { cell, risk })
}

/// Where several sets of equally few sides would do, all are suggested: a wall that is taken for a
/// cut only costs some certainty, while the reverse proves what is false.
fn impossible(sketch: &Sketch, conflict: Conflict) -> Finding {
    let fits = |more: &Cut| {
        let position = sketch.extended(sketch.cut.union(*more));
        Solver::estimate(&position, Density::default(), STEPS_PER_CUT)
            != Err(SolveError::Impossible)
    };
    let walls = Cut::all().filter(|more| !more.sides().any(|side| sketch.cut.has(side)));
    let with_sides = |count: usize| {
        walls.clone().filter(|more| more.sides().count() == count).filter(fits).reduce(Cut::union)
    };
    let may_go_on = match conflict {
        Conflict::Numbers(_) => (1..=4).find_map(with_sides).unwrap_or_default(),
        _ => Cut::NONE,
    };
    Finding::Impossible { conflict, may_go_on }
}
