//! The result of every move under best play.

use std::sync::LazyLock;

use super::board::Board;
use super::{Game, Square, Status};

/// How a game ends for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// It wins.
    Win,
    /// Nobody wins.
    Draw,
    /// It loses.
    Loss,
}

/// Where a move leads if both sides then play their best: the winner as fast as it can, the loser
/// as slowly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The result for the side that makes the move.
    pub value: Value,
    /// The moves of both sides until the end, this one included.
    pub plies: u8,
}

impl Outcome {
    /// Higher is better for the mover.
    fn rank(self) -> i8 {
        match self.value {
            Value::Win => 10 - self.plies as i8,
            Value::Draw => 0,
            Value::Loss => self.plies as i8 - 10,
        }
    }

    /// The same end, for the other side and one move earlier.
    fn before(self) -> Outcome {
        let value = match self.value {
            Value::Win => Value::Loss,
            Value::Draw => Value::Draw,
            Value::Loss => Value::Win,
        };
        Outcome { value, plies: self.plies + 1 }
    }
}

/// The outcome of playing `square` now; `None` if the game would refuse the move.
pub fn outcome(game: &Game, square: Square) -> Option<Outcome> {
    let board = game.board();
    let place = place(board.with(square, board.turn()));
    game.takes(square).then(|| OUTCOMES[place]).flatten()
}

/// The moves with the best outcome, in index order.
pub(super) fn best_moves(game: &Game) -> Vec<Square> {
    let rank = |square| outcome(game, square).map(Outcome::rank);
    let best = Square::all().filter_map(rank).max();
    Square::all().filter(|&square| best.is_some() && rank(square) == best).collect()
}

/// The outcome of the move that made each board, by [`place`]. Play reaches only 5,478 boards, so
/// the first question solves them all.
static OUTCOMES: LazyLock<Vec<Option<Outcome>>> = LazyLock::new(|| {
    let mut outcomes = vec![None; 3_usize.pow(9)];
    solve(Board::default(), 0, &mut outcomes);
    outcomes
});

/// A board is numbered in base 3, with a digit a square: 0 for empty, 1 for X and 2 for O.
const DIGITS: [usize; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

fn place(board: Board) -> usize {
    let digit = |square| board.mark(square).map_or(0, |mark| mark as usize + 1);
    Square::all().map(|square| digit(square) * DIGITS[square.index()]).sum()
}

fn solve(board: Board, place: usize, outcomes: &mut [Option<Outcome>]) -> Outcome {
    if let Some(known) = outcomes[place] {
        return known;
    }
    let outcome = if let Status::Won(_) = board.status() {
        Outcome { value: Value::Win, plies: 1 }
    } else {
        let turn = board.turn();
        let replies = board.empty().map(|square| {
            let next = place + (turn as usize + 1) * DIGITS[square.index()];
            solve(board.with(square, turn), next, outcomes)
        });
        let best = replies.max_by_key(|reply| reply.rank());
        best.map_or(Outcome { value: Value::Draw, plies: 1 }, Outcome::before)
    };
    outcomes[place] = Some(outcome);
    outcome
}
