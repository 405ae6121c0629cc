//! The rule of No luck: a guess is safe while no cell is provably safe, and loses while one is.
//!
//! The mines move only where they must, and never against a number that is on show. So a game is
//! still its last layout and its moves.
//!
//! A new layout is drawn evenly from all that fit the numbers and give the move its result. A chord
//! is judged on the position before it, and is spared only if some layout allows that.
//!
//! ```
//! use ninesquare_engine::minesweeper::formats::decode_board;
//! use ninesquare_engine::minesweeper::no_luck::{Ruling, judge};
//! use ninesquare_engine::minesweeper::{Action, CellId, Game, Move, Status};
//!
//! // The last two covered cells are a 50/50, and the one that is opened holds the mine.
//! let [start, guess] = [3, 1].map(CellId::new);
//! let mut game = Game::on(decode_board("4x2-Ag")?);
//! game.apply(Move { action: Action::Open, cell: start, at_ms: 0 });
//! for cell in [0, 4].map(CellId::new) {
//!     game.apply(Move { action: Action::Open, cell, at_ms: 0 });
//! }
//! if let Ruling::Moved(layout) = judge(&game, Action::Open, guess, 7) {
//!     game.move_mines(layout);
//! }
//! game.apply(Move { action: Action::Open, cell: guess, at_ms: 0 });
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::solver::Solver;
use super::{Action, CellId, Game, Layout, Position, SolveError};

/// What must happen to the mines before a move is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// Nothing: as they lie, the move has the result that the rule gives it.
    Stays,
    /// They take this layout, drawn evenly from all that fit the numbers and give that result.
    Moved(Layout),
    /// Nothing, since the position is too hard to count.
    TooHard,
}

/// Judges a move by the position before it.
pub fn judge(game: &Game, action: Action, cell: CellId, seed: u64) -> Ruling {
    let Some((layout, position)) = game.layout().zip(game.position()) else { return Ruling::Stays };
    let mut referee = Referee {
        solver: Solver::default(),
        rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        position,
    };
    match referee.new_layout(layout, game.targets(action, cell)) {
        Ok(Some(layout)) => Ruling::Moved(layout),
        // No layout spares a chord whose flags can't all be right.
        Ok(None) | Err(SolveError::Impossible) => Ruling::Stays,
        Err(SolveError::TooHard { .. }) => Ruling::TooHard,
    }
}

struct Referee {
    solver: Solver,
    rng: Xoshiro256PlusPlus,
    position: Position,
}

impl Referee {
    fn new_layout(
        &mut self,
        layout: &Layout,
        mut targets: Vec<CellId>,
    ) -> Result<Option<Layout>, SolveError> {
        // One number decides most moves, which spares them the count.
        let odds = match self.solver.solve(&self.position, &[], 0) {
            Err(error) if !decides(&error, &targets) => {
                self.solver.solve(&self.position, &[], Solver::FULL_BUDGET)
            }
            quick => quick,
        };
        let odds = match odds {
            Err(error) if decides(&error, &targets) => return Ok(None),
            odds => odds?,
        };
        if targets.iter().any(|&cell| odds.risk(cell) == Some(1.0)) {
            return Ok(None);
        }
        targets.retain(|&cell| odds.is_undecided(cell));
        let must_lose = !targets.is_empty() && odds.safe().next().is_some();
        if must_lose == targets.iter().any(|&cell| layout.is_mine(cell)) {
            return Ok(None);
        }
        let supposed = match must_lose {
            true => self.first_mine_among(&targets, odds.ln_layouts())?,
            false => targets.iter().map(|&cell| (cell, false)).collect(),
        };
        self.solver.draw(&self.position, &supposed, &mut self.rng).map(Some)
    }

    /// Each layout with a mine among `cells` has a first one. This picks which, in proportion to the
    /// layouts, and supposes that the cells before it are safe.
    fn first_mine_among(
        &mut self,
        cells: &[CellId],
        ln_layouts: f64,
    ) -> Result<Vec<(CellId, bool)>, SolveError> {
        let up_to = |first: usize| Vec::from_iter((0..=first).map(|at| (cells[at], at == first)));
        let (mut so_far, mut picked) = (0.0, 0);
        for first in 0..cells.len() {
            let share = match self.solver.solve(&self.position, &up_to(first), Solver::FULL_BUDGET)
            {
                Err(SolveError::Impossible) => continue,
                odds => (odds?.ln_layouts() - ln_layouts).exp(),
            };
            so_far += share;
            if self.rng.random::<f64>() * so_far < share {
                picked = first;
            }
        }
        Ok(up_to(picked))
    }
}

/// Whether a count that stopped short still showed that the move is safe, or hits a mine.
fn decides(error: &SolveError, targets: &[CellId]) -> bool {
    let SolveError::TooHard { safe, mines } = error else { return false };
    targets.iter().all(|cell| safe.contains(cell)) || targets.iter().any(|it| mines.contains(it))
}
