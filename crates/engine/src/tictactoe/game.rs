//! One game: its moves, and the board that they give.

use super::board::Board;
use super::{Mark, Square, Status};

/// The moves made so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Square>,
}

impl Game {
    /// An empty board, with X to move.
    pub fn new() -> Game {
        Game::default()
    }

    /// Marks `square` for the side to move. A taken square or a finished game refuses: `false`.
    pub fn play(&mut self, square: Square) -> bool {
        let legal = self.takes(square);
        if legal {
            self.moves.push(square);
        }
        legal
    }

    /// Takes back the last move; `false` if there is none.
    pub fn undo(&mut self) -> bool {
        self.moves.pop().is_some()
    }

    /// Every move so far.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// What stands in `square`.
    pub fn mark(&self, square: Square) -> Option<Mark> {
        self.board().mark(square)
    }

    /// The side to move; after the end, the side that would have been next.
    pub fn turn(&self) -> Mark {
        self.board().turn()
    }

    /// How far the game has got.
    pub fn status(&self) -> Status {
        self.board().status()
    }

    /// The winner's lines, each in index order. The last move may complete two.
    pub fn winning_lines(&self) -> Vec<[Square; 3]> {
        self.board().lines(self.turn().other()).collect()
    }

    pub(super) fn takes(&self, square: Square) -> bool {
        self.status() == Status::Playing && self.mark(square).is_none()
    }

    pub(super) fn board(&self) -> Board {
        self.moves.iter().fold(Board::default(), |board, &square| board.with(square, board.turn()))
    }
}
