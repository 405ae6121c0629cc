//! Rules of thumb, which play games out and put moves in order. Nothing is proved by them.

use rand::Rng;

use super::cell::Cell;
use super::position::Position;
use super::sets::{any_member, completions, members, prefer};
use crate::tictactoe::Square;

/// The kinds of move, most promising first, by whether each wins a small board and whether it is
/// generous: it gives the other side a free move or a small board.
const KINDS: [(bool, bool); 4] = [(true, false), (false, false), (true, true), (false, true)];

/// The legal moves, most promising first.
#[inline]
pub fn ranked_moves(position: &Position) -> impl Iterator<Item = Cell> {
    let generous = !position.open | position.waiter().ready;
    let only = |set: u16, wanted: bool| if wanted { set } else { !set };
    KINDS.into_iter().flat_map(move |(wins_board, is_generous)| {
        members(position.allowed).flat_map(move |board| {
            let winning = completions(position.mover().marks[board.index()]);
            let kind = only(winning, wins_board) & only(generous, is_generous);
            members(position.empty(board) & kind).map(move |square| Cell::at(board, square))
        })
    })
}

/// Plays to the end, and gives the score of the side now to move: 1, ½ or 0.
pub fn playout(mut position: Position, rng: &mut impl Rng) -> f32 {
    let start = position.turn();
    let Some(mut board) = plausible_board(&position, rng) else { return 0.5 };
    while !position.can_win_now() {
        let square = plausible_square(&position, board, rng);
        position.play(Cell::at(board, square));
        // The same board as `plausible_board` would give, known sooner.
        board = if position.open & square.bit() != 0 {
            square
        } else if let Some(board) = plausible_board(&position, rng) {
            board
        } else {
            return 0.5;
        };
    }
    f32::from(position.turn() == start)
}

/// A random board to play in, if possible one that can be won; `None` once the game has ended.
#[inline(always)]
fn plausible_board(position: &Position, rng: &mut impl Rng) -> Option<Square> {
    (!position.is_over()).then(|| any_member(prefer(position.allowed, position.mover().ready), rng))
}

/// A random square that, as far as it can and in this order, does not lose at once, wins the board,
/// and gives no free move.
#[inline(always)]
fn plausible_square(position: &Position, board: Square, rng: &mut impl Rng) -> Square {
    let mut squares = position.empty(board);
    let fatal = position.waiter().decisive() & position.open;
    if fatal != 0 {
        // As a branch, this test does not hold up the many moves to which it does not apply.
        std::hint::cold_path();
        squares = prefer(squares, position.open & !fatal);
    }
    let winning = completions(position.mover().marks[board.index()]);
    any_member(prefer(prefer(squares, winning), position.open), rng)
}
