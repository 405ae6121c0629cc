//! The tree search and the solver, taking turns on one position.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::game::Game;
use super::outlook::Outlook;
use super::position::Position;
use super::solver::Solver;
use super::tree::Tree;

const STEP_PLAYOUTS: u32 = 256;
/// The solver's nodes in a step, by the most empty cells that the open boards may have. It gets
/// most of the time where it is sure to finish, and none where it has no hope.
const STEP_NODES: [(u32, u32); 2] = [(22, 8192), (36, 1024)];
/// The nodes spent, once the result is proved, on finding a quicker win or a slower loss.
const POLISH_NODES: u32 = 30_000;

/// A move, and what the search that chose it knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Where to play. Under a proof, this move keeps the result.
    pub cell: Cell,
    /// Of the position before the move.
    pub outlook: Outlook,
    /// The trial games behind it.
    pub playouts: u32,
}

/// A search that goes a step at a time, for a caller with a limit of its own, such as a clock.
///
/// ```
/// use ninesquare_engine::tictactoe::ultimate::{Game, Search};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let (game, mut rng) = (Game::new(), Xoshiro256PlusPlus::seed_from_u64(1));
/// let mut search = Search::new(&game, &mut rng).unwrap();
/// search.step(&mut rng);
/// assert!(game.is_legal(search.choice().cell));
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    position: Position,
    tree: Tree,
    solver: Solver,
    step_nodes: u32,
}

impl Search {
    /// `None` once the game has ended.
    pub fn new(game: &Game, rng: &mut impl Rng) -> Option<Search> {
        let position = Some(game.position()).filter(|position| !position.is_over())?;
        let stage = STEP_NODES.into_iter().find(|&(room, _)| position.room() <= room);
        let step_nodes = stage.map_or(0, |(_, nodes)| nodes);
        let (tree, solver) = (Tree::new(position, rng), Solver::new(position));
        Some(Search { position, tree, solver, step_nodes })
    }

    /// Thinks for about a millisecond or less.
    pub fn step(&mut self, rng: &mut impl Rng) {
        if self.is_proved() {
            return;
        }
        self.explore(STEP_PLAYOUTS, rng);
        if !self.is_proved() {
            self.solve(self.step_nodes);
        }
        if self.is_proved() {
            self.solve(POLISH_NODES);
        }
    }

    /// Whether the result is certain, so that further steps change nothing.
    pub fn is_proved(&self) -> bool {
        self.solver.proof().is_some()
    }

    /// The best move so far.
    pub fn choice(&self) -> Choice {
        let favourite = self.tree.ranking()[0];
        let (cell, outlook) = match self.solver.proof() {
            Some((cell, score)) => (cell, Outlook::proved(&self.position, score)),
            None => (favourite.cell, Outlook::estimate(&self.position, favourite.mean)),
        };
        Choice { cell, outlook, playouts: self.tree.playouts() }
    }

    /// Takes up to `steps` steps, and stops early where the rest would not change the move.
    pub(super) fn run(mut self, steps: u32, rng: &mut impl Rng) -> Choice {
        for left in (0..steps).rev() {
            self.step(rng);
            if self.is_proved() || self.step_nodes == 0 && self.lead() > left * STEP_PLAYOUTS {
                break;
            }
        }
        self.choice()
    }

    /// Playouts alone, without the solver's search.
    pub(super) fn explore(&mut self, playouts: u32, rng: &mut impl Rng) {
        self.tree.grow(playouts, rng);
        let favourite = self.tree.ranking()[0];
        self.solver.learn(favourite.cell, favourite.proof);
    }

    /// The tree's order makes the solver quicker, and picks the most testing of several draws.
    fn solve(&mut self, nodes: u32) {
        if nodes > 0 && !self.solver.is_exact() {
            let moves: Vec<Cell> = self.tree.ranking().iter().map(|node| node.cell).collect();
            self.solver.work(&moves, nodes);
        }
    }

    /// How many more playouts the best move has had than the next.
    fn lead(&self) -> u32 {
        let ranking = self.tree.ranking();
        ranking[0].visits.saturating_sub(ranking.get(1).map_or(0, |second| second.visits))
    }
}
