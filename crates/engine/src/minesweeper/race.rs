//! A race: two games on one board, each in a form that is short enough for a link.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use super::metrics::units;
use super::{Action, CellId, Face, Game, Layout, Move, Status};

/// A run's time is cut into this many frames.
const FRAMES: u64 = 255;

/// A finished game. Its time is exact, and it keeps the frame in which each point of 3BV was solved,
/// so its size does not depend on the clicks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// The clock at the last move.
    pub time_ms: u32,
    /// Whether it had help.
    pub is_helped: bool,
    /// The mine that ended it.
    pub exploded: Option<CellId>,
    /// From 1; 0 for a point that was never solved.
    frames: Vec<u8>,
}

impl Run {
    /// The run of a game; `None` until it is over.
    pub fn of(game: &Game, is_helped: bool) -> Option<Run> {
        let layout = game.layout().filter(|_| game.status().is_over())?;
        let (mut replay, mut opened_at) = (game.rewound(0), vec![None; game.size().area()]);
        for &step in game.moves() {
            for cell in replay.apply(step) {
                if let Face::Open(_) = replay.face(cell) {
                    opened_at[cell.index()] = Some(step.at_ms);
                }
            }
        }
        let frame = |unit: &Vec<CellId>| {
            let last = |last: u32, cell: &CellId| Some(last.max(opened_at[cell.index()]?));
            let at_ms = u64::from(unit.iter().try_fold(0, last)?);
            Some(1 + (at_ms * (FRAMES - 1)).div_ceil(game.time_ms().max(1).into()) as u8)
        };
        Some(Run {
            time_ms: game.time_ms(),
            is_helped,
            exploded: game.size().cells().find(|&cell| game.face(cell) == Face::Exploded),
            frames: units(layout).iter().map(|unit| frame(unit).unwrap_or(0)).collect(),
        })
    }

    /// Whether it could be a game on this layout.
    pub fn fits(&self, layout: &Layout) -> bool {
        let is_mine = |cell: CellId| cell.index() < layout.size().area() && layout.is_mine(cell);
        self.frames.len() == units(layout).len()
            && self.exploded.map_or(self.solved() == self.bbbv(), is_mine)
    }

    /// The board's 3BV.
    pub fn bbbv(&self) -> usize {
        self.frames.len()
    }

    /// The part of it that was solved in the end.
    pub fn solved(&self) -> usize {
        self.solved_by(u32::MAX)
    }

    /// The part that was solved when the clock showed this.
    pub fn solved_by(&self, ms: u32) -> usize {
        self.times().flatten().filter(|&at_ms| at_ms <= ms).count()
    }

    fn times(&self) -> impl Iterator<Item = Option<u32>> {
        let time = |frame: u8| (u64::from(frame) * u64::from(self.time_ms) / (FRAMES - 1)) as u32;
        self.frames.iter().map(move |frame| frame.checked_sub(1).map(time))
    }

    /// The time that each quarter of the 3BV took; `None` for one that was not finished.
    pub fn quarters(&self) -> [Option<u32>; 4] {
        let mut times: Vec<u32> = self.times().flatten().collect();
        times.sort_unstable();
        let reached = |quarters: usize| match (self.bbbv() * quarters).div_ceil(4) {
            0 => Some(0),
            points => times.get(points - 1).copied(),
        };
        [1, 2, 3, 4].map(|quarter| Some(reached(quarter)? - reached(quarter - 1)?))
    }

    /// The board when the clock showed this, without flags.
    pub fn board_at(&self, layout: &Layout, ms: u32) -> Game {
        let solved = units(layout).into_iter().zip(self.times());
        let solved = solved.filter(|(_, at_ms)| at_ms.is_some_and(|at_ms| at_ms <= ms));
        let mut cells: Vec<CellId> = solved.map(|(unit, _)| unit[0]).collect();
        let mut game = Game::on(layout.clone());
        if let Some(mine) = self.exploded.filter(|_| ms >= self.time_ms) {
            // With every point solved, the board would be won before the mine is reached.
            cells.truncate(self.bbbv().saturating_sub(1));
            cells.push(mine);
        }
        for cell in cells {
            game.apply(Move { action: Action::Open, cell, at_ms: 0 });
        }
        game
    }

    /// How it ended.
    pub fn status(&self) -> Status {
        if self.exploded.is_some() { Status::Lost } else { Status::Won }
    }

    /// `Greater` if this run wins the race. A clean game beats one with help, and then a clear
    /// beats a loss. Of two clears the faster wins, in the hundredths that a player is shown; of
    /// two losses, the one with more solved 3BV.
    pub fn against(&self, other: &Run) -> Ordering {
        let rank = |run: &Run| match run.exploded {
            None => (!run.is_helped, Some(Reverse(run.time_ms / 10)), 0),
            Some(_) => (!run.is_helped, None, run.solved()),
        };
        rank(self).cmp(&rank(other))
    }
}
