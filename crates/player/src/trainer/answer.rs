//! One player's answer to one puzzle, from their scratch flags to the move that decides it.

use ninesquare_engine::minesweeper::puzzle::{Goal, Puzzle};
use ninesquare_engine::minesweeper::{CellId, Diagram, Face, Layout};
use strum::IntoStaticStr;

use crate::input::{Controls, Intent};

/// How a puzzle stands. Its text is the board's `data-puzzle`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PuzzleStatus {
    /// No move has decided it.
    Open,
    /// The move was provably right.
    Solved,
    /// Nothing proves the move on this cell right.
    Failed(CellId),
}

/// What came of a gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// Nothing, or a scratch flag.
    Undecided,
    /// It is not the kind of move that the puzzle asks for. It costs nothing.
    OtherMove,
    /// It is provably right, but not by the deduction that the drill asks about. It costs nothing.
    AlsoRight,
    /// It solved or failed the puzzle.
    Decided,
}

/// A puzzle on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    puzzle: Puzzle,
    shown: Diagram,
    outcome: PuzzleStatus,
    counterexample: Option<Layout>,
    also_right: Vec<CellId>,
}

impl Answer {
    /// The puzzle as it is set.
    pub fn new(puzzle: Puzzle) -> Answer {
        let shown = puzzle.diagram().clone();
        Answer {
            puzzle,
            shown,
            outcome: PuzzleStatus::Open,
            counterexample: None,
            also_right: Vec::new(),
        }
    }

    /// What is being answered.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How it stands.
    pub fn outcome(&self) -> PuzzleStatus {
        self.outcome
    }

    /// The cells that were played and are right, though not what the drill asks about.
    pub fn also_right(&self) -> &[CellId] {
        &self.also_right
    }

    /// Takes a gesture. The puzzle's own flags stay, and a decided puzzle takes nothing more.
    pub fn play(&mut self, intent: Intent, controls: Controls) -> Response {
        let cell = intent.cell();
        if self.outcome != PuzzleStatus::Open
            || cell.index() >= self.shown.size().area()
            || self.puzzle.diagram().face(cell) == Face::Flag
        {
            return Response::Undecided;
        }
        let goal = self.puzzle.goal();
        match (intent, self.shown.face(cell), goal) {
            (Intent::Mark(_), Face::Covered, Goal::Flag) => self.decide(&[cell]),
            (_, _, Goal::Flag) => Response::OtherMove,
            (Intent::Mark(_), face @ (Face::Covered | Face::Flag), _) => {
                self.shown.set(cell, if face == Face::Flag { Face::Covered } else { Face::Flag });
                Response::Undecided
            }
            (Intent::Dig(_), Face::Covered, Goal::Chord) if self.puzzle.answer(cell).is_some() => {
                Response::OtherMove
            }
            (Intent::Dig(_), Face::Covered, _) => self.decide(&[cell]),
            (Intent::Chord(_), Face::Open(number), _) => self.chord(cell, number),
            (Intent::Dig(_), Face::Open(number), _)
                if controls.click_chords || goal == Goal::Chord =>
            {
                self.chord(cell, number)
            }
            _ => Response::Undecided,
        }
    }

    fn chord(&mut self, cell: CellId, number: u8) -> Response {
        let around = self.shown.size().neighbours(cell);
        let with = |face| Vec::from_iter(around.clone().filter(|&it| self.shown.face(it) == face));
        let (flags, targets) = (with(Face::Flag), with(Face::Covered));
        let opens = flags.len() == usize::from(number) && !targets.is_empty();
        match (self.puzzle.goal() == Goal::Chord, opens) {
            (true, true) => self.decide(&targets),
            (false, false) => Response::Undecided,
            // A chord needs no thought, so it answers only the lesson on chords.
            _ => Response::OtherMove,
        }
    }

    /// The scratch flags go, since the proof tells of the puzzle as it was set.
    fn decide(&mut self, cells: &[CellId]) -> Response {
        if cells.iter().all(|&cell| self.puzzle.is_also_right(cell)) {
            self.also_right.extend(cells);
            return Response::AlsoRight;
        }
        self.shown = self.puzzle.diagram().clone();
        let faces = cells.iter().map(|&cell| Ok((cell, self.puzzle.answer(cell).ok_or(cell)?)));
        self.outcome = match faces.collect::<Result<Vec<_>, _>>() {
            Ok(faces) => {
                faces.into_iter().for_each(|(cell, face)| self.shown.set(cell, face));
                PuzzleStatus::Solved
            }
            Err(cell) => PuzzleStatus::Failed(cell),
        };
        Response::Decided
    }

    /// Shows the mines of a layout in which the answer goes wrong.
    pub fn refute(&mut self, layout: Layout) {
        self.counterexample = Some(layout).filter(|it| it.size() == self.shown.size());
    }

    /// How `cell` looks.
    pub fn face(&self, cell: CellId) -> Face {
        let is_mine = self.counterexample.as_ref().is_some_and(|layout| layout.is_mine(cell));
        match self.shown.face(cell) {
            _ if self.outcome == PuzzleStatus::Failed(cell) => match self.puzzle.goal() {
                Goal::Flag => Face::WrongFlag,
                _ => Face::Exploded,
            },
            Face::Covered if is_mine => Face::Mine,
            face => face,
        }
    }

    /// What the counter reads: the mines less the flags.
    pub fn mines_left(&self) -> isize {
        self.shown.mines() as isize - self.shown.flags().len() as isize
    }
}
