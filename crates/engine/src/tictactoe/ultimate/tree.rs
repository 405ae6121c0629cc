//! Monte Carlo tree search, which also proves the wins and losses that it comes upon.
//!
//! Beside the mean of its playouts, each move has a minimax of evaluations, which steers the search
//! long before the mean can (Lanctot and others, "Monte Carlo Tree Search with Heuristic Evaluations
//! using Implicit Minimax Backups", 2014).
//!
//! Its arithmetic is `+`, `-`, `×`, `÷` and the square root, which IEEE 754 fixes to the last bit,
//! so a seed grows the same tree on every platform.

use std::cmp::Reverse;
use std::ops::Range;

use rand::Rng;

use super::cell::Cell;
use super::evaluation::evaluate;
use super::outlook::{Score, win_at};
use super::policy::playout;
use super::position::Position;
use super::sets::below;
use crate::tictactoe::Square;

/// How much a move that has seldom been tried is favoured.
const EXPLORATION: f32 = 0.35;
/// How much a move's evaluation counts, where its mean counts 1.
const EVALUATION_WEIGHT: f32 = 1.5;
/// A move starts with a mean of ½, which counts for this many playouts.
const PRIOR_WEIGHT: u32 = 4;
/// A leaf gets its children after this many playouts.
const LEAF_VISITS: u32 = 3;
/// 24 MiB. A full tree stops growing, and its leaves go on with playouts.
const MAX_NODES: usize = 1 << 20;
const ROOT: usize = 0;

/// A move, and what is known of it for the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub cell: Cell,
    pub mean: f32,
    pub visits: u32,
    /// A score that it is sure to reach if positive, and can't pass if negative; else 0.
    pub proof: Score,
    /// The evaluation of where it leads, if both sides play the best-looking moves of the tree.
    promise: f32,
    /// One over the root of the visits, kept so that choosing a child takes no root or division.
    doubt: f32,
    first_child: u32,
    child_count: u8,
}

impl Node {
    fn new(cell: Cell, promise: f32) -> Node {
        let doubt = 1.0 / (PRIOR_WEIGHT as f32).sqrt();
        Node {
            cell,
            mean: 0.5,
            visits: 0,
            proof: 0,
            promise,
            doubt,
            first_child: 0,
            child_count: 0,
        }
    }

    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    fn record(&mut self, result: f32) {
        self.visits += 1;
        let share = 1.0 / (self.visits + PRIOR_WEIGHT) as f32;
        self.mean += (result - self.mean) * share;
        self.doubt = share.sqrt();
        if self.proof < 0 {
            // Below every other move, so that it is not tried again.
            (self.mean, self.promise, self.doubt) = (-1.0, 0.0, 0.0);
        }
    }
}

#[derive(Clone, Debug)]
pub struct Tree {
    position: Position,
    nodes: Vec<Node>,
}

impl Tree {
    /// For a game that has not ended.
    pub fn new(position: Position, rng: &mut impl Rng) -> Tree {
        // No move leads to the root, so its cell is never read.
        let root = Node::new(Cell::at(Square(0), Square(0)), 0.5);
        let mut tree = Tree { position, nodes: vec![root] };
        tree.expand(ROOT, &position);
        let moves = &mut tree.nodes[1..];
        // Ties go to the earlier move, which would pull a short search to the top left.
        for last in 1..moves.len() {
            moves.swap(last, below(last + 1, rng));
        }
        for node in moves.iter_mut().filter(|node| position.wins_game(node.cell)) {
            node.proof = win_at(position.plies + 1);
        }
        tree.settle(ROOT);
        tree
    }

    pub fn playouts(&self) -> u32 {
        self.nodes[ROOT].visits
    }

    /// Runs `count` playouts, or fewer if that proves a win or a loss.
    pub fn grow(&mut self, count: u32, rng: &mut impl Rng) {
        for _ in 0..count.min(u32::MAX - PRIOR_WEIGHT - self.playouts()) {
            if self.nodes[ROOT].proof != 0 {
                break;
            }
            self.visit(ROOT, &mut self.position.clone(), rng);
        }
    }

    /// The legal moves, best first.
    pub fn ranking(&self) -> Vec<Node> {
        let mut moves = self.nodes[self.nodes[ROOT].children()].to_vec();
        moves.sort_by_key(|node| Reverse((node.proof, node.visits)));
        moves
    }

    /// One playout through the node at `index`, whose move led to `position`. Gives its result for
    /// the side that made that move.
    fn visit(&mut self, index: usize, position: &mut Position, rng: &mut impl Rng) -> f32 {
        let node = self.nodes[index];
        let result = if node.child_count > 0 {
            self.descend(index, position, rng)
        } else if position.can_win_now() {
            // Wins are seen a move ahead, so the only games that end in the tree are draws.
            self.nodes[index].proof = -win_at(position.plies + 1);
            0.0
        } else if node.visits < LEAF_VISITS || position.is_over() || self.is_full() {
            1.0 - playout(*position, rng)
        } else {
            self.expand(index, position);
            self.descend(index, position, rng)
        };
        self.nodes[index].record(result);
        result
    }

    #[inline]
    fn descend(&mut self, index: usize, position: &mut Position, rng: &mut impl Rng) -> f32 {
        let child = self.select(index);
        let promised = self.nodes[child].promise;
        position.play(self.nodes[child].cell);
        let reply = self.visit(child, position, rng);
        if self.nodes[child].proof != 0 {
            self.settle(index);
        }
        if self.nodes[child].promise != promised {
            self.reappraise(index);
        }
        1.0 - reply
    }

    /// The child with the highest upper confidence bound. The logarithm is a whole number, since
    /// `ln` differs between platforms.
    fn select(&self, index: usize) -> usize {
        let parent = &self.nodes[index];
        let urge = EXPLORATION * ((parent.visits + 2).ilog2() as f32).sqrt();
        let mut best = (f32::MIN, 0);
        for (child, node) in parent.children().zip(&self.nodes[parent.children()]) {
            let bound = node.mean + EVALUATION_WEIGHT * node.promise + urge * node.doubt;
            best = std::hint::select_unpredictable(bound > best.0, (bound, child), best);
        }
        best.1
    }

    fn expand(&mut self, index: usize, position: &Position) {
        let first = self.nodes.len();
        position
            .moves()
            .for_each(|cell| self.nodes.push(Node::new(cell, evaluate(&position.after(cell)))));
        self.nodes[index].first_child = first as u32;
        self.nodes[index].child_count = (self.nodes.len() - first) as u8;
        self.reappraise(index);
    }

    /// A move promises what the best-looking reply leaves it.
    fn reappraise(&mut self, index: usize) {
        let replies = &self.nodes[self.nodes[index].children()];
        self.nodes[index].promise =
            1.0 - replies.iter().map(|reply| reply.promise).fold(0.0, f32::max);
    }

    /// A move loses if any reply wins, and wins if every reply loses. Otherwise the best reply's
    /// proof is 0, and so is its own.
    fn settle(&mut self, index: usize) {
        let replies = &self.nodes[self.nodes[index].children()];
        self.nodes[index].proof = -replies.iter().map(|reply| reply.proof).max().unwrap_or(0);
    }

    fn is_full(&self) -> bool {
        self.nodes.len() + 81 > MAX_NODES
    }
}
