//! Assesses each move of a game by what the player could know when making it.
//!
//! A chord's risk is the chance that any cell that it opens is a mine. A protected first click or a
//! start cell is certain.

use super::facts::Facts;
use super::forced::{Gamble, Referee};
use super::oracle::Oracle;
use super::quality::{Assessment, Quality};
use super::start::Start;
use crate::minesweeper::{Action, CellId, Face, Game, Move, Position, Rules};

/// The solver's steps for a game. Each move adds its own, so that a few hard positions can't leave
/// the easy ones after them ungraded.
const GAME_STEPS: u64 = 200_000_000;
const MOVE_STEPS: u64 = 200_000;

/// The most that the risk of one chord may take of them.
const CHORD_STEPS: u64 = 100_000_000;

/// How many guesses of a game may be weighed by a search.
const SEARCHES: usize = 24;

/// Holds the budgets of one game.
pub(super) struct Assessor {
    oracle: Oracle,
    move_steps: u64,
    referee: Referee,
    rules: Rules,
}

impl Assessor {
    pub fn new(game_steps: u64, move_steps: u64, searches: usize) -> Assessor {
        let (oracle, referee) = (Oracle::new(game_steps), Referee::new(searches));
        Assessor { oracle, move_steps, referee, rules: Rules::Standard }
    }

    pub fn under(self, rules: Rules) -> Assessor {
        Assessor { rules, ..self }
    }

    pub fn thorough() -> Assessor {
        Assessor::new(GAME_STEPS, MOVE_STEPS, SEARCHES)
    }

    /// One that makes no search to tell a good guess from a poor one.
    pub fn hasty() -> Assessor {
        Assessor::new(GAME_STEPS, MOVE_STEPS, 0)
    }

    /// Assesses every move that opened something.
    pub fn assess_all(mut self, game: &Game, start: Start) -> Vec<Assessment> {
        let mut replay = game.rewound(0);
        // A cell that is once proved safe stays so, which spares most moves a call to the solver.
        let mut proved = vec![false; game.size().area()];
        let mut assessments = Vec::new();
        for (index, &step) in game.moves().iter().enumerate() {
            let targets = replay.targets(step.action, step.cell);
            if !targets.is_empty() {
                self.oracle.grant(self.move_steps);
                if targets.iter().all(|&cell| proved[cell.index()] || start.protects(&replay, cell))
                {
                    assessments.push(Assessment::certain(index));
                } else if let Some(position) = replay.position()
                    && let Some(facts) = Facts::new(self.oracle.solve(&position))
                {
                    facts.safe.iter().for_each(|cell| proved[cell.index()] = true);
                    assessments.push(self.assess(&replay, step, &position, &facts));
                }
            }
            replay.apply(step);
        }
        assessments
    }

    /// Assesses `step` as the next move of `game`, whose position has these facts.
    pub fn assess(
        &mut self,
        game: &Game,
        step: Move,
        position: &Position,
        facts: &Facts,
    ) -> Assessment {
        let index = game.moves().len();
        let targets = game.targets(step.action, step.cell);
        if targets.iter().all(|cell| facts.safe.contains(cell)) {
            return Assessment::certain(index);
        }
        let around = game.size().neighbours(step.cell).filter(|_| step.action == Action::Chord);
        let flags: Vec<CellId> = around.filter(|&cell| game.face(cell) == Face::Flag).collect();
        // A chord on a wrong flag leaves one of its number's mines among the cells that it opens.
        let doomed = targets.iter().any(|cell| facts.mines.contains(cell))
            || flags.iter().any(|cell| facts.safe.contains(cell));
        let risk = match &facts.odds {
            _ if doomed => Some(1.0),
            Some(odds) => {
                self.oracle.capped(CHORD_STEPS, |o| o.joint_risk(position, odds, &targets, &flags))
            }
            None => None,
        };
        let lowest = match &facts.odds {
            Some(odds) => position.covered().filter_map(|cell| odds.risk(cell)).reduce(f64::min),
            None => (!facts.safe.is_empty()).then_some(0.0),
        };
        if self.rules == Rules::NoLuck && facts.odds.is_some() && risk != Some(1.0) {
            let (quality, risk) = match facts.safe.is_empty() {
                true => (Quality::ForcedGuess, Some(0.0)),
                false => (Quality::NeedlessGuess, Some(1.0)),
            };
            return Assessment { quality, risk, ..Assessment::certain(index) };
        }
        let (quality, safest) = match (&facts.odds, risk) {
            (_, Some(1.0)) => (Quality::Blunder, None),
            (None, _) => (Quality::Unknown, None),
            (Some(odds), Some(risk)) => {
                let near = game.moves().last().map(|last| last.cell);
                let board = facts.settled_board(position, near);
                self.referee.weigh(&Gamble { board, odds, targets: &targets, risk })
            }
            _ if facts.safe.is_empty() => (Quality::ForcedGuess, None),
            _ => (Quality::NeedlessGuess, None),
        };
        Assessment { index: index as u32, quality, risk, lowest, safest }
    }
}
