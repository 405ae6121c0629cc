//! Follows a game to learn which deductions its player found and missed.
//!
//! A deduction is found if a certain move or a provable flag took it, and nothing easier. A pattern
//! counts once, however many moves come of it. It is missed if it was the hardest step of what a
//! needless guess or a blunder is about. A chain of several numbers counts as "what if", and any
//! proof that uses the total as "mine total".

use super::blame::{Blame, blame};
use super::choose::STEPS;
use super::easiest::easiest;
use super::facts::Facts;
use super::kind::ProofKind;
use super::oracle::Oracle;
use super::pace::Pace;
use super::quality::{Assessment, Quality};
use super::reading::{Lapse, LapseCause, Reading};
use super::tally::Budget;
use crate::minesweeper::{Action, CellId, Diagram, Face, Game, Move, Position, Status};

/// For one game: the solver's steps, the steps for proofs, and the cells of all the positions that
/// may be looked at whole. That is some 4,000 on Expert, and 200 on the largest board.
const SOLVER_STEPS: u64 = 500_000_000;
const PROOF_STEPS: usize = 20_000_000;
const CELLS: usize = 2_000_000;

/// The reading of a game, and its lapses in the order of play.
pub(super) fn study(game: &Game, assessments: &[Assessment], pace: &Pace) -> (Reading, Vec<Lapse>) {
    let mut student = Student::new(game);
    let (mut reading, mut lapses) = (Reading::default(), Vec::new());
    for (index, (&step, think)) in game.moves().iter().zip(&pace.thinks).enumerate() {
        let is_fatal = game.status() == Status::Lost && index + 1 == game.moves().len();
        if let Some(ms) = think.filter(|_| student.cells > 0 || is_fatal) {
            let place = assessments.binary_search_by_key(&index, |it| it.index as usize);
            let quality = place.ok().map(|place| assessments[place].quality);
            let cause = match quality {
                Some(Quality::Blunder | Quality::NeedlessGuess) if is_fatal => {
                    Some(LapseCause::Loss)
                }
                Some(Quality::NeedlessGuess) => Some(LapseCause::NeedlessGuess),
                _ => pace.pause(index).map(|_| LapseCause::Pause),
            };
            let lapse = cause.and_then(|cause| student.lapse(step, cause));
            let missed =
                lapse.as_ref().filter(|it| it.cause != LapseCause::Pause).map(|it| it.kind);
            let is_sound = quality == Some(Quality::Certain) || step.action == Action::Flag;
            let found = is_sound.then(|| student.found(step)).flatten();
            reading.count(found, missed, ms);
            if let (Some(kind), Some(LapseCause::Pause)) = (found, cause) {
                reading.count_slow(kind);
            }
            lapses.extend(lapse);
        }
        student.apply(step);
    }
    (reading, lapses)
}

/// A game under way, with what its player has worked out.
struct Student {
    game: Game,
    /// The mines that one number shows, and those that the player has deduced.
    mines: Vec<bool>,
    /// The cells of the patterns that were counted already: a pattern is seen only once.
    counted: Vec<bool>,
    oracle: Oracle,
    budget: Budget,
    cells: usize,
}

impl Student {
    fn new(game: &Game) -> Student {
        Student {
            game: game.rewound(0),
            mines: vec![false; game.size().area()],
            counted: vec![false; game.size().area()],
            oracle: Oracle::new(SOLVER_STEPS),
            budget: Budget(PROOF_STEPS),
            cells: CELLS,
        }
    }

    /// Makes a move, and notes the mines that the numbers round it now show.
    fn apply(&mut self, step: Move) {
        let (size, changed) = (self.game.size(), self.game.apply(step));
        let is_covered = |&cell: &CellId| !matches!(self.game.face(cell), Face::Open(_));
        for cell in changed.into_iter().flat_map(|cell| size.neighbours(cell).chain([cell])) {
            if let Face::Open(number @ 1..) = self.game.face(cell) {
                let covered = size.neighbours(cell).filter(is_covered);
                if covered.clone().count() == usize::from(number) {
                    covered.for_each(|mine| self.mines[mine.index()] = true);
                }
            }
        }
    }

    /// Whether one number decides `cell`, given the mines so far.
    fn is_plain(&self, cell: CellId) -> bool {
        let size = self.game.size();
        let is_full = |near: CellId| {
            let mines = size.neighbours(near).filter(|mine| self.mines[mine.index()]);
            matches!(self.game.face(near), Face::Open(number) if mines.count() == usize::from(number))
        };
        self.mines[cell.index()] || size.neighbours(cell).any(is_full)
    }

    fn look(&mut self) -> Option<(Position, Facts)> {
        self.cells = self.cells.saturating_sub(self.game.size().area());
        let position = self.game.position()?;
        let facts = Facts::new(self.oracle.solve(&position))?;
        Some((position, facts))
    }

    /// The deduction that a certain move or a provable flag took, unless it was counted before.
    fn found(&mut self, step: Move) -> Option<ProofKind> {
        let is_flag = step.action == Action::Flag;
        let mut cells =
            if is_flag { vec![step.cell] } else { self.game.targets(step.action, step.cell) };
        cells.retain(|cell| !self.counted[cell.index()]);
        if cells.iter().all(|&cell| self.is_plain(cell)) {
            let is_right = |cell: &CellId| self.mines[cell.index()] == is_flag;
            return cells.iter().any(is_right).then_some(ProofKind::OneNumber);
        }
        let (position, facts) = self.look()?;
        let mut board = facts.seen_board(&self.game, &position, Some(step.cell));
        board.learn(position.covered().filter(|cell| self.mines[cell.index()]));
        let certain = if is_flag { &facts.mines } else { &facts.safe };
        cells.retain(|&cell| certain.contains(&cell) && !self.is_plain(cell));
        let (safe, mines) = if is_flag { (&[][..], &cells[..]) } else { (&cells[..], &[][..]) };
        let proof =
            (!cells.is_empty()).then(|| easiest(&board, safe, mines, &mut self.budget))??;
        if proof.kind() != ProofKind::OneNumber {
            proof.safe.iter().chain(&proof.mines).for_each(|it| self.counted[it.index()] = true);
        }
        let learnt = proof.mines.iter().chain(&proof.flagged).chain(mines);
        learnt.for_each(|mine| self.mines[mine.index()] = true);
        Some(proof.kind())
    }

    /// The deduction that `step` is about, if there is one.
    fn lapse(&mut self, step: Move, cause: LapseCause) -> Option<Lapse> {
        let (position, facts) = self.look()?;
        // A loss has the budget of its verdict, so that the two agree.
        let granted = if cause == LapseCause::Loss { STEPS } else { self.budget.0.min(STEPS) };
        let mut own = Budget(granted);
        let found = blame(&self.game, step, (&position, &facts), &mut own);
        self.budget.spend(granted - own.0);
        let Blame { proof, focus, .. } = found?;
        // A search that was cut short may cite the total without needing it.
        if own.0 == 0 && cause != LapseCause::Loss && proof.total.is_some() {
            return None;
        }
        let flags = Vec::from_iter(self.game.flags().filter(|flag| facts.mines.contains(flag)));
        Some(Lapse {
            index: self.game.moves().len() as u32,
            cause,
            kind: proof.hardest_kind(),
            focus,
            diagram: Diagram::with_flags(&position, &flags),
        })
    }
}
