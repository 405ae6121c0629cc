//! Exact results, by alpha-beta search with a null window and a table of bounds.
//!
//! It works in slices. One that runs out of nodes leaves what it has settled in the table, and the
//! next starts again from the root and soon gets back to the same place.

use super::cell::Cell;
use super::outlook::{Score, WIN, win_at};
use super::policy::ranked_moves;
use super::position::Position;
use super::sets::members;

/// 4 MiB.
const TABLE_BITS: u32 = 18;

#[derive(Clone, Debug)]
pub struct Solver {
    position: Position,
    /// The side to move can get at least `low`, by playing `best`, and at most `high`.
    low: Score,
    high: Score,
    best: Option<Cell>,
    /// A position's key, and the least and the most that its score can be. Empty until needed.
    table: Vec<(u64, Score, Score)>,
    nodes_left: u32,
}

impl Solver {
    /// For a game that has not ended.
    pub fn new(position: Position) -> Solver {
        let high = win_at(position.plies + 1);
        Solver { position, low: -WIN, high, best: None, table: Vec::new(), nodes_left: 0 }
    }

    /// Takes in a win or a loss that was proved elsewhere, with the best move found there.
    pub fn learn(&mut self, cell: Cell, proof: Score) {
        if proof > self.low.max(0) {
            (self.low, self.best) = (proof, Some(cell));
        } else if proof < 0 {
            self.high = self.high.min(proof);
            self.best.get_or_insert(cell);
        }
    }

    /// A move that keeps the value, and a score of that value: the game lasts no longer than it says.
    pub fn proof(&self) -> Option<(Cell, Score)> {
        let score = if self.low > 0 { self.low } else { self.high };
        self.best.filter(|_| self.low.signum() == self.high.signum()).map(|cell| (cell, score))
    }

    /// Whether the length of the game is known as well as its result.
    pub fn is_exact(&self) -> bool {
        self.low == self.high
    }

    /// Narrows the bounds for up to `nodes` positions: first to the result, then to the quickest win
    /// or the slowest loss. Of equal `moves` it takes the earliest.
    pub fn work(&mut self, moves: &[Cell], nodes: u32) {
        if self.table.is_empty() {
            self.table = vec![(0, 0, 0); 1 << TABLE_BITS];
        }
        self.nodes_left = nodes;
        while !self.is_exact() {
            let target =
                if self.high < 0 { self.low + 1 } else { (self.low + 1).max(self.high.min(1)) };
            let position = self.position;
            let Some((score, cell)) = self.try_moves(&position, moves.iter().copied(), target)
            else {
                return;
            };
            if score >= target {
                (self.low, self.best) = (score, cell);
            } else {
                self.high = score;
                self.best = self.best.or(cell);
            }
        }
    }

    /// Whether the side to move can reach `target`. An answer of `target` or more is a lower bound
    /// on its score, and any other an upper bound. `None` when the nodes run out.
    fn bound(&mut self, position: &Position, target: Score) -> Option<Score> {
        if position.can_win_now() {
            return Some(win_at(position.plies + 1));
        }
        if position.is_over() {
            return Some(0);
        }
        let key = key(position);
        let slot = (key >> (64 - TABLE_BITS)) as usize;
        let (low, high) = match self.table[slot] {
            (known, low, high) if known == key => (low, high),
            _ => first_bounds(position),
        };
        if low >= target {
            return Some(low);
        }
        if high < target {
            return Some(high);
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let (score, _) = self.try_moves(position, ranked_moves(position), target)?;
        self.table[slot] = if score >= target { (key, score, high) } else { (key, low, score) };
        Some(score)
    }

    /// As [`bound`](Solver::bound), with the move that gave the answer. No move may win at once.
    fn try_moves(
        &mut self,
        position: &Position,
        moves: impl Iterator<Item = Cell>,
        target: Score,
    ) -> Option<(Score, Option<Cell>)> {
        let mut best = (-WIN, None);
        for cell in moves {
            let score = -self.bound(&position.after(cell), 1 - target)?;
            if score > best.0 {
                best = (score, Some(cell));
            }
            if score >= target {
                break;
            }
        }
        Some(best)
    }
}

/// The least and the most that the side to move can score, given that it can't win at once.
fn first_bounds(position: &Position) -> (Score, Score) {
    let soonest =
        |mark, plies| if position.could_win(mark) { win_at(position.plies + plies) } else { 0 };
    (-soonest(position.turn().other(), 2), soonest(position.turn(), 3))
}

/// A 64-bit hash of all that bears on the score, which the marks in closed boards do not.
fn key(position: &Position) -> u64 {
    let mix = |hash: u64, word: u64| {
        let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (product ^ product >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
    };
    let pack = |sets: &[u16]| sets.iter().fold(0, |word, &set| word << 9 | u64::from(set));
    let (mover, waiter) = (position.mover(), position.waiter());
    let whole = [mover.won, waiter.won, position.open, position.allowed, position.plies.into()];
    members(position.open).map(|board| board.index()).fold(mix(0, pack(&whole)), |hash, board| {
        mix(hash, pack(&[mover.marks[board], waiter.marks[board]]))
    })
}
