//! A hint with its reason, and the move that lost a game.
//!
//! The game is searched to its end, so a hint is always a best move, with the plainest reason that
//! is true of it. The losing move is the loser's last from a position that could still be held.

use std::cmp::Reverse;

use super::analysis::best_moves;
use super::board::Board;
use super::{Game, Mark, Square, Status, Value, outcome};

/// Why a move is best. Where several are true of it, the earliest here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// It completes a line.
    Wins,
    /// It takes the one square in which the other side would complete a line.
    Blocks,
    /// It makes two threats, of which only one can be blocked.
    Forks,
    /// It wins against any defence, though later than a fork would.
    ForcesWin,
    /// The other side was ready to win by a fork, and after this move it can't.
    StopsFork,
    /// Nothing wins against best play, and this does not lose.
    HoldsDraw,
    /// Everything loses against best play, and nothing holds out longer than this.
    Delays,
}

/// A best move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Where to play.
    pub square: Square,
    /// Why.
    pub reason: Reason,
}

/// The move after which the loser never had a way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its place in [`Game::moves`].
    pub index: usize,
    /// Where it was played.
    pub played: Square,
    /// The squares that would not have lost, in index order; there is always one.
    pub held: Vec<Square>,
}

/// A best move for the side to move; `None` once the game has ended.
///
/// Among equals it takes the plainest reason, then a square that the other side wants, then the
/// move that leaves the other side the most ways to go wrong.
pub fn hint(game: &Game) -> Option<Advice> {
    let (board, other) = (game.board(), game.turn().other());
    let advice = best_moves(game)
        .into_iter()
        .filter_map(|square| Some(Advice { square, reason: reason(game, square)? }));
    advice.min_by_key(|&Advice { square, reason }| {
        let wanted = match reason {
            Reason::StopsFork => forks(board, square, other),
            _ => board.threats(other).any(|threat| threat == square),
        };
        (reason, !wanted, Reverse(losing_replies(game, square)))
    })
}

/// The loser's last move from a position that could still be held; `None` unless a side has won.
pub fn losing_move(game: &Game) -> Option<Mistake> {
    let Status::Won(winner) = game.status() else { return None };
    let mut before = game.clone();
    for (index, &played) in game.moves().iter().enumerate().rev() {
        before.undo();
        let holds = |&square: &Square| value(&before, square).is_some_and(|v| v != Value::Loss);
        let held: Vec<Square> = Square::all().filter(holds).collect();
        // A move that held would have left the loser a way out on its next turn too, so the last
        // turn that had one is the turn on which it was missed.
        if before.turn() != winner && !held.is_empty() {
            return Some(Mistake { index, played, held });
        }
    }
    None
}

fn reason(game: &Game, square: Square) -> Option<Reason> {
    let (board, mover) = (game.board(), game.turn());
    let could_fork = || board.empty().any(|at| forks(board, at, mover.other()));
    let outcome = outcome(game, square)?;
    Some(match outcome.value {
        Value::Win if outcome.plies == 1 => Reason::Wins,
        _ if board.threats(mover.other()).eq([square]) => Reason::Blocks,
        Value::Win if forks(board, square, mover) => Reason::Forks,
        Value::Win => Reason::ForcesWin,
        Value::Draw if could_fork() => Reason::StopsFork,
        Value::Draw => Reason::HoldsDraw,
        Value::Loss => Reason::Delays,
    })
}

/// Whether `mark` in `square` makes two threats while the other side has no win to answer with.
fn forks(board: Board, square: Square, mark: Mark) -> bool {
    let after = board.with(square, mark);
    after.threats(mark).count() >= 2 && after.threats(mark.other()).count() == 0
}

fn losing_replies(game: &Game, square: Square) -> usize {
    let mut after = game.clone();
    after.play(square);
    Square::all().filter(|&reply| value(&after, reply) == Some(Value::Loss)).count()
}

fn value(game: &Game, square: Square) -> Option<Value> {
    outcome(game, square).map(|outcome| outcome.value)
}
