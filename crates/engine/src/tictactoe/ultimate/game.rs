//! One game: its moves, and the position that they give.

use super::cell::Cell;
use super::position::Position;
use super::sets::members;
use crate::tictactoe::board::lines_in;
use crate::tictactoe::{Mark, Square, Status};

/// Where a move sends the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// To this small board.
    Board(Square),
    /// To any open board, since the one that the move names is closed: a free move.
    Anywhere,
    /// Nowhere: the move ends the game.
    End,
}

/// The moves made so far. As text, and serialized, it is the moves of a link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Cell>,
    position: Position,
}

impl Game {
    /// An empty grid, with X to move anywhere.
    pub fn new() -> Game {
        Game::default()
    }

    /// Marks `cell` for the side to move; `false` if that is not a legal move.
    pub fn play(&mut self, cell: Cell) -> bool {
        let legal = self.is_legal(cell);
        if legal {
            self.position.play(cell);
            self.moves.push(cell);
        }
        legal
    }

    /// Takes back the last move; `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let undone = self.moves.pop().is_some();
        self.position = self.moves.iter().copied().fold(Position::default(), Position::after);
        undone
    }

    /// Every move so far.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// What stands in `cell`.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        let marks = |mark| self.position.side(mark).marks[cell.board().index()];
        [Mark::X, Mark::O].into_iter().find(|&mark| marks(mark) & cell.square().bit() != 0)
    }

    /// The side to move; after the end, the side that would have been next.
    pub fn turn(&self) -> Mark {
        self.position.turn()
    }

    /// How far the game has got.
    pub fn status(&self) -> Status {
        self.position.status()
    }

    /// The winner's lines of small boards, each in index order.
    pub fn winning_lines(&self) -> Vec<[Square; 3]> {
        lines_in(self.position.waiter().won).collect()
    }

    /// How far a small board has got. One that is won or drawn is closed.
    pub fn board_status(&self, board: Square) -> Status {
        let has_won = |&mark: &Mark| self.position.side(mark).won & board.bit() != 0;
        match [Mark::X, Mark::O].into_iter().find(has_won) {
            Some(mark) => Status::Won(mark),
            None if self.position.open & board.bit() == 0 => Status::Draw,
            None => Status::Playing,
        }
    }

    /// Whether the side to move may play in `cell`.
    pub fn is_legal(&self, cell: Cell) -> bool {
        self.position.allows(cell)
    }

    /// The cells in which the side to move may play, in index order.
    pub fn legal_moves(&self) -> Vec<Cell> {
        Cell::all().filter(|&cell| self.is_legal(cell)).collect()
    }

    /// The small boards in which the side to move may play, in index order.
    pub fn legal_boards(&self) -> Vec<Square> {
        members(self.position.allowed).collect()
    }

    /// Where playing `cell` would send the other side; `None` if it is not a legal move.
    pub fn destination(&self, cell: Cell) -> Option<Destination> {
        self.is_legal(cell).then(|| match self.position.after(cell).allowed {
            0 => Destination::End,
            boards if boards == cell.square().bit() => Destination::Board(cell.square()),
            _ => Destination::Anywhere,
        })
    }

    pub(super) fn position(&self) -> Position {
        self.position
    }
}
