//! Grades each move of a game by what the player could know when making it.

use serde::{Deserialize, Serialize};

use super::Facts;
use super::oracle::Oracle;
use crate::minesweeper::{Action, CellId, Face, Game, Move, Odds, Position, Status};

/// The solver's steps for a game. Each move adds its own, so that a few hard positions can't leave
/// the easy ones after them ungraded.
const GAME_STEPS: u64 = 200_000_000;
const MOVE_STEPS: u64 = 200_000;

/// The most that the risk of one chord may take of them.
const CHORD_STEPS: u64 = 100_000_000;

/// How sound a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    /// All that it opened was provably safe.
    Certain,
    /// A guess, when no cell was provably safe.
    ForcedGuess,
    /// A guess, when some cell was provably safe.
    NeedlessGuess,
    /// It provably opened a mine.
    Blunder,
    /// The position was too hard to count.
    Unknown,
}

/// A move that opened something, with its grade.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    /// Its place in [`Game::moves`].
    pub index: u32,
    /// How sound it was.
    pub grade: Grade,
    /// Its exact chance of hitting a mine, unless that was too hard to count.
    pub risk: Option<f64>,
    /// The lowest risk of any cell at the time, unless that was too hard to count.
    pub lowest: Option<f64>,
}

impl Graded {
    fn certain(index: usize) -> Graded {
        Graded { index: index as u32, grade: Grade::Certain, risk: Some(0.0), lowest: Some(0.0) }
    }
}

/// Grades every move that opened something. With `protected_start`, the first of them was promised
/// to be safe.
///
/// ```
/// use ninesquare_engine::minesweeper::{Action, Game, Grade, Layout, Move, Size, review};
///
/// let size = Size::new(4, 1)?;
/// let cells: Vec<_> = size.cells().collect();
/// let mut game = Game::on(Layout::new(size, [cells[1]]));
/// for cell in [cells[0], cells[1]] {
///     game.apply(Move { action: Action::Open, cell, at_ms: 0 });
/// }
/// let grades: Vec<_> = review(&game, false).iter().map(|step| step.grade).collect();
/// assert_eq!(grades, [Grade::ForcedGuess, Grade::Blunder]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(game: &Game, protected_start: bool) -> Vec<Graded> {
    review_with(GAME_STEPS, MOVE_STEPS, game, protected_start)
}

pub(super) fn review_with(
    game_steps: u64,
    move_steps: u64,
    game: &Game,
    protected_start: bool,
) -> Vec<Graded> {
    let (mut oracle, mut replay) = (Oracle::new(game_steps), game.rewound(0));
    // A cell that is once proved safe stays so, which spares most moves a call to the solver.
    let mut proved = vec![false; game.size().area()];
    let mut grades = Vec::new();
    for (index, &step) in game.moves().iter().enumerate() {
        let targets = replay.targets(step.action, step.cell);
        oracle.grant(if targets.is_empty() { 0 } else { move_steps });
        let promised = protected_start && replay.status() == Status::Ready;
        if !targets.is_empty() && (promised || targets.iter().all(|cell| proved[cell.index()])) {
            grades.push(Graded::certain(index));
        } else if !targets.is_empty()
            && let Some(position) = replay.position()
            && let Some(facts) = Facts::new(oracle.solve(&position))
        {
            facts.safe.iter().for_each(|cell| proved[cell.index()] = true);
            grades.push(grade(&replay, step, &position, &facts, &mut oracle));
        }
        replay.apply(step);
    }
    grades
}

/// Grades `step` as the next move of `game`, whose position has these facts.
pub(super) fn grade(
    game: &Game,
    step: Move,
    position: &Position,
    facts: &Facts,
    oracle: &mut Oracle,
) -> Graded {
    let index = game.moves().len();
    let targets = game.targets(step.action, step.cell);
    if targets.iter().all(|cell| facts.safe.contains(cell)) {
        return Graded::certain(index);
    }
    let around = game.size().neighbours(step.cell).filter(|_| step.action == Action::Chord);
    let flags: Vec<CellId> = around.filter(|&cell| game.face(cell) == Face::Flag).collect();
    // A chord on a wrong flag leaves one of its number's mines among the cells that it opens.
    let doomed = targets.iter().any(|cell| facts.mines.contains(cell))
        || flags.iter().any(|cell| facts.safe.contains(cell));
    let risk = match &facts.odds {
        _ if doomed => Some(1.0),
        Some(odds) => {
            oracle.capped(CHORD_STEPS, |o| joint_risk(position, odds, &targets, &flags, o))
        }
        None => None,
    };
    let lowest = match &facts.odds {
        Some(odds) => position.covered().filter_map(|cell| odds.risk(cell)).reduce(f64::min),
        None => (!facts.safe.is_empty()).then_some(0.0),
    };
    let grade = if risk == Some(1.0) {
        Grade::Blunder
    } else if facts.odds.is_none() {
        Grade::Unknown
    } else if facts.safe.is_empty() {
        Grade::ForcedGuess
    } else {
        Grade::NeedlessGuess
    };
    Graded { index: index as u32, grade, risk, lowest }
}

/// The chance that any of `targets` is a mine. For a chord, that is also the chance that any of
/// its `flags` is wrong. It is exactly 1 only if that is certain.
fn joint_risk(
    position: &Position,
    odds: &Odds,
    targets: &[CellId],
    flags: &[CellId],
    oracle: &mut Oracle,
) -> Option<f64> {
    let unlike = |cells: &[CellId], sure: f64| -> Vec<(CellId, f64)> {
        let risks = cells.iter().filter_map(|&cell| Some((cell, odds.risk(cell)?)));
        risks.filter(|&(_, risk)| risk != sure).collect()
    };
    match (&unlike(targets, 0.0)[..], &unlike(flags, 1.0)[..]) {
        ([], _) => Some(0.0),
        (&[(_, risk)], _) => Some(risk),
        (_, &[(_, right)]) => Some(1.0 - right),
        (&[(first, _), ..], _) => {
            let mut survival = 0.0;
            for after in oracle.outcomes(position, odds, first)? {
                let risk = joint_risk(&after.position, &after.odds, targets, flags, oracle)?;
                survival += after.chance * (1.0 - risk);
            }
            Some(1.0 - survival)
        }
    }
}
