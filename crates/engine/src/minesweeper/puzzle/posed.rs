//! A puzzle as a player gets it.

use serde::{Deserialize, Serialize};

use super::difficulty::difficulty;
use super::draft::{Draft, PuzzleError};
use super::goal::Goal;
use crate::minesweeper::coach::way_to_mine;
use crate::minesweeper::solver::fitting::fitting;
use crate::minesweeper::{CellId, Diagram, Face, Focus, Hint, Layout, ProofKind, solve};

/// A position, and the cells that solve it. It has no layout, so luck never solves it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    diagram: Diagram,
    goal: Goal,
    /// In index order, each with a number that it might show; `None` for a mine to flag.
    answers: Vec<(CellId, Option<u8>)>,
    kind: Option<ProofKind>,
    difficulty: u16,
    question: Option<Question>,
}

/// The marked area reaches this far from the numbers of a drill's deduction.
const AREA_REACH: usize = 2;

/// What makes a puzzle a drill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Question {
    focus: Focus,
    area: Vec<CellId>,
    /// The cells on which the move is right too, by some other deduction.
    others: Vec<CellId>,
}

impl Puzzle {
    /// The puzzle of opening a safe cell in `diagram`. A flag stays only on a provable mine.
    ///
    /// ```
    /// use ninesquare_engine::minesweeper::puzzle::{Puzzle, PuzzleError};
    ///
    /// let puzzle = Puzzle::new(&"3x1x1-1ff".parse()?)?;
    /// assert_eq!(puzzle.diagram().to_string(), "3x1x1-1fc");
    /// assert_eq!(Puzzle::new(&"3x2x1-01c01c".parse()?), Err(PuzzleError::NoSafeCell));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(diagram: &Diagram) -> Result<Puzzle, PuzzleError> {
        Puzzle::of(Draft::new(diagram, Goal::Open)?)
    }

    /// The drill on the deduction in `focus`. Only a cell that it decides is an answer: a safe
    /// one, or a mine if it proves none safe.
    pub fn drill(diagram: &Diagram, focus: Focus) -> Result<Puzzle, PuzzleError> {
        let draft = Draft::in_focus(diagram, focus)?;
        let size = draft.diagram.size();
        let mut middles = Vec::from_iter(draft.proofs().flat_map(|it| &it.clues).map(|it| it.cell));
        middles.push(focus.decided);
        let is_near =
            |&cell: &CellId| middles.iter().any(|&it| size.distance(it, cell) <= AREA_REACH);
        let wanted = Some(if draft.goal == Goal::Flag { 1.0 } else { 0.0 });
        let is_other =
            |cell: &CellId| draft.odds.risk(*cell) == wanted && !draft.answers.contains(cell);
        let area = draft.choices().filter(is_near).collect();
        let question = Question { focus, area, others: draft.choices().filter(is_other).collect() };
        Ok(Puzzle { question: Some(question), ..Puzzle::of(draft)? })
    }

    pub(super) fn of(draft: Draft) -> Result<Puzzle, PuzzleError> {
        let (mut answers, mut layout) = (Vec::new(), None::<Layout>);
        for &cell in &draft.answers {
            // One layout does for all cells that are certain, but not for all guesses.
            if draft.goal != Goal::Flag && layout.as_ref().is_none_or(|it| it.is_mine(cell)) {
                let found = fitting(draft.diagram.position(), cell, false);
                layout = Some(found.ok_or(PuzzleError::TooHard)?);
            }
            answers.push((cell, layout.as_ref().and_then(|layout| layout.number(cell))));
        }
        let (kind, difficulty) = (draft.kind(), difficulty(&draft));
        Ok(Puzzle {
            diagram: draft.diagram,
            goal: draft.goal,
            answers,
            kind,
            difficulty,
            question: None,
        })
    }

    /// What the player sees.
    pub fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// What it asks for.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The cells that solve it, in index order.
    pub fn answers(&self) -> impl Iterator<Item = CellId> {
        self.answers.iter().map(|&(cell, _)| cell)
    }

    /// How `cell` looks once it is played, if it solves the puzzle.
    pub fn answer(&self, cell: CellId) -> Option<Face> {
        let (_, number) = self.answers.iter().find(|answer| answer.0 == cell)?;
        Some(number.map_or(Face::Flag, Face::Open))
    }

    /// The deduction that it asks about, if it is a drill.
    pub fn focus(&self) -> Option<Focus> {
        self.question.as_ref().map(|question| question.focus)
    }

    /// The covered cells that a drill marks as the place to look; none for any other puzzle.
    pub fn area(&self) -> &[CellId] {
        self.question.as_ref().map_or(&[], |question| &question.area)
    }

    /// Whether the move is provably right on `cell`, though not by the deduction of this drill.
    pub fn is_also_right(&self, cell: CellId) -> bool {
        self.question.as_ref().is_some_and(|question| question.others.contains(&cell))
    }

    /// The hardest step of its solution; `None` for a guess.
    pub fn kind(&self) -> Option<ProofKind> {
        self.kind
    }

    /// How hard it is, on the scale of an Elo rating. That is estimated from its proof.
    pub fn difficulty(&self) -> u16 {
        self.difficulty
    }

    /// The coach's steps to an answer; none for a guess. Each step but the last finds mines, and
    /// the next takes those as flagged.
    pub fn solution(&self) -> Vec<Hint> {
        let draft = match self.focus() {
            Some(focus) => Draft::in_focus(&self.diagram, focus),
            None => Draft::new(&self.diagram, self.goal),
        };
        draft.map(|draft| draft.steps).unwrap_or_default()
    }

    /// The proof that `cell` is a mine, if it must be one.
    pub fn why_mine(&self, cell: CellId) -> Option<Hint> {
        let is_mine = solve(self.diagram.position()).ok()?.risk(cell)? == 1.0;
        is_mine.then(|| way_to_mine(&self.diagram, &[cell]))?
    }

    /// A layout that fits every number and the mine total, in which playing `cell` goes wrong: it
    /// has a mine there, or none if the goal is a flag. `None` if there is no such layout, or the
    /// position is too hard to count.
    pub fn counterexample(&self, cell: CellId) -> Option<Layout> {
        fitting(self.diagram.position(), cell, self.goal != Goal::Flag)
    }
}
