//! Puzzles and lessons, with their solutions.

use ninesquare_engine::minesweeper::puzzle::{Lesson, Order, Puzzle, PuzzleError, make};
use ninesquare_engine::minesweeper::{CellId, Diagram, Focus, Hint, Layout, solve};
use serde::{Deserialize, Serialize};

use crate::job::{Context, Job, Purpose};

/// A puzzle with its solution, so that the proof is there the moment it is answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Posed {
    /// The position and its answers.
    pub puzzle: Puzzle,
    /// The steps of its proof; none if it asks for a guess.
    pub solution: Vec<Hint>,
    /// If it asks for a guess, the risk of an answer, and the lowest of any other cell.
    pub risks: Option<[f64; 2]>,
}

impl From<Puzzle> for Posed {
    fn from(puzzle: Puzzle) -> Posed {
        let solution = puzzle.solution();
        let risks = solution.is_empty().then(|| {
            let covered = puzzle.diagram().position().covered();
            let (best, others) = covered.partition(|&cell| puzzle.answer(cell).is_some());
            [best, others].map(|cells: Vec<CellId>| lowest_risk(&puzzle, &cells))
        });
        Posed { puzzle, solution, risks }
    }
}

fn lowest_risk(puzzle: &Puzzle, cells: &[CellId]) -> f64 {
    let odds = solve(puzzle.diagram().position()).ok();
    cells.iter().filter_map(|&cell| odds.as_ref()?.risk(cell)).fold(1.0, f64::min)
}

/// A fresh puzzle.
// `benches/trainer/chromium.js` writes this job by hand.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakePuzzle {
    /// What is wanted.
    pub order: Order,
    /// For the maker's generator.
    pub seed: u64,
}

impl Job for MakePuzzle {
    const PURPOSE: Purpose = Purpose::Puzzle;
    type Output = Posed;

    async fn run(self, _: &mut Context<'_>) -> Posed {
        make(self.order, self.seed).into()
    }
}

/// The puzzle of a link or a drill.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SetPuzzle(pub Diagram, pub Option<Focus>);

impl Job for SetPuzzle {
    const PURPOSE: Purpose = Purpose::Puzzle;
    type Output = Result<Posed, PuzzleError>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        match self.1 {
            Some(focus) => Puzzle::drill(&self.0, focus).map(Posed::from),
            None => Puzzle::new(&self.0).map(Posed::from),
        }
    }
}

/// A lesson's example.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Introduce(pub Lesson);

impl Job for Introduce {
    const PURPOSE: Purpose = Purpose::Puzzle;
    type Output = Posed;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        self.0.example().into()
    }
}

/// Why an answer is wrong.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Refute {
    /// What was asked.
    pub puzzle: Puzzle,
    /// The answer.
    pub cell: CellId,
}

/// A layout in which an answer goes wrong.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Refutation {
    /// It fits every number, and the mine total.
    pub layout: Layout,
    /// The chance of a mine in the cell that was chosen.
    pub risk: f64,
    /// Why it is a mine, if it must be one.
    pub proof: Option<Hint>,
}

impl Job for Refute {
    const PURPOSE: Purpose = Purpose::Puzzle;
    type Output = Option<Refutation>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        let layout = self.puzzle.counterexample(self.cell)?;
        let risk = lowest_risk(&self.puzzle, &[self.cell]);
        Some(Refutation { layout, risk, proof: self.puzzle.why_mine(self.cell) })
    }
}
