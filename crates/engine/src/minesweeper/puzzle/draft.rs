//! A position that has been worked out, and may become a puzzle.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::goal::Goal;
use crate::minesweeper::advice::{Advice, Proof};
use crate::minesweeper::coach::{proof_in_focus, solution, way_to_mine};
use crate::minesweeper::{CellId, Diagram, Focus, Hint, Odds, ProofKind, SolveError, solve};

/// A guess is as good as the best if its risk is no more than this above it.
const RISK_ALLOWED: f64 = 0.005;

/// Why a position is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum PuzzleError {
    /// No layout fits it.
    #[error("no layout fits the numbers and the mine total")]
    Impossible,
    /// It needs a guess, or is cleared.
    #[error("no covered cell is provably safe")]
    NoSafeCell,
    /// Counting its layouts, or finding its proof, would pass the budget.
    #[error("the position is too hard to work out")]
    TooHard,
    /// The cell that a drill asks about is open, flagged or undecided.
    #[error("the cell that the drill asks about is not a certain one")]
    NothingToFind,
}

pub(super) struct Draft {
    /// Its flags are provably right.
    pub diagram: Diagram,
    pub goal: Goal,
    pub odds: Odds,
    /// Never empty.
    pub answers: Vec<CellId>,
    pub steps: Vec<Hint>,
}

impl Draft {
    pub fn new(diagram: &Diagram, goal: Goal) -> Result<Draft, PuzzleError> {
        let (diagram, odds) = worked_out(diagram)?;
        let position = diagram.position();
        let answers: Vec<CellId> = match goal {
            Goal::Open | Goal::Chord => odds.safe().collect(),
            Goal::Flag => odds.mines().filter(|mine| !diagram.flags().contains(mine)).collect(),
            Goal::Guess => {
                let risk = |cell| odds.risk(cell).unwrap_or(1.0);
                let lowest = position.covered().map(risk).fold(1.0, f64::min);
                position.covered().filter(|&cell| risk(cell) <= lowest + RISK_ALLOWED).collect()
            }
        };
        if answers.is_empty() {
            return Err(PuzzleError::NoSafeCell);
        }
        let steps = match goal {
            Goal::Open | Goal::Chord => solution(&diagram, &answers).ok_or(PuzzleError::TooHard)?,
            Goal::Flag => vec![way_to_mine(&diagram, &answers).ok_or(PuzzleError::TooHard)?],
            Goal::Guess => Vec::new(),
        };
        Ok(Draft { diagram, goal, odds, answers, steps })
    }

    /// The drill on one deduction. It asks for a mine if that deduction proves no cell safe.
    pub fn in_focus(diagram: &Diagram, focus: Focus) -> Result<Draft, PuzzleError> {
        let (diagram, odds) = worked_out(diagram)?;
        let proof = proof_in_focus(&diagram, &odds, focus).ok_or(PuzzleError::NothingToFind)?;
        let (goal, cells) = if proof.safe.is_empty() {
            (Goal::Flag, &proof.mines)
        } else {
            (Goal::Open, &proof.safe)
        };
        let mut answers = cells.clone();
        answers.sort_unstable();
        Ok(Draft { diagram, goal, odds, answers, steps: vec![Hint(Advice::Sure(Box::new(proof)))] })
    }

    pub fn proofs(&self) -> impl Iterator<Item = &Proof> {
        self.steps.iter().filter_map(Hint::proof)
    }

    pub fn hardest(&self) -> Option<&Proof> {
        self.proofs().max_by_key(|proof| proof.kind())
    }

    pub fn kind(&self) -> Option<ProofKind> {
        self.proofs().map(Proof::hardest_kind).max()
    }

    /// The covered cells without a flag.
    pub fn choices(&self) -> impl Iterator<Item = CellId> {
        self.diagram.size().cells().filter(|&cell| self.diagram.face(cell).can_open())
    }
}

/// The diagram with only its provable flags, and its odds.
fn worked_out(diagram: &Diagram) -> Result<(Diagram, Odds), PuzzleError> {
    let odds = solve(diagram.position()).map_err(|error| match error {
        SolveError::Impossible => PuzzleError::Impossible,
        SolveError::TooHard { .. } => PuzzleError::TooHard,
    })?;
    let mut flags = diagram.flags().to_vec();
    flags.retain(|&flag| odds.risk(flag) == Some(1.0));
    Ok((Diagram::with_flags(diagram.position(), &flags), odds))
}
