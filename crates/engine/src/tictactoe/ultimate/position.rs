//! The rules, on bit boards. A position is small and `Copy`, so a search never takes a move back.

use super::cell::Cell;
use super::sets::{completions, has_line, members, prefer};
use crate::tictactoe::board::FULL;
use crate::tictactoe::{Mark, Square, Status};

/// What one side holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Side {
    /// Its squares in each small board.
    pub marks: [u16; 9],
    /// The boards that it has won.
    pub won: u16,
    /// The boards in which one move would give it a line. A closed board's bit means nothing.
    pub ready: u16,
}

impl Side {
    /// The boards in which one move would win it the game, if they are open.
    #[inline]
    pub fn decisive(&self) -> u16 {
        self.ready & completions(self.won)
    }

    /// Whether its mark in `cell` would make a line in that small board.
    #[inline]
    pub fn completes(&self, cell: Cell) -> bool {
        completions(self.marks[cell.board().index()]) & cell.square().bit() != 0
    }

    #[inline]
    fn update_ready(&mut self, board: Square, empty: u16) {
        let is_ready = completions(self.marks[board.index()]) & empty != 0;
        self.ready = self.ready & !board.bit() | u16::from(is_ready) << board.index();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    sides: [Side; 2],
    /// The boards that are neither won nor full.
    pub open: u16,
    /// The boards in which the next move may be; none once the game has ended.
    pub allowed: u16,
    /// The moves made.
    pub plies: u8,
}

impl Default for Position {
    fn default() -> Position {
        Position { sides: Default::default(), open: FULL, allowed: FULL, plies: 0 }
    }
}

impl Position {
    #[inline]
    pub fn turn(&self) -> Mark {
        if self.plies.is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    #[inline]
    pub fn side(&self, mark: Mark) -> &Side {
        &self.sides[mark as usize]
    }

    /// The side to move.
    #[inline]
    pub fn mover(&self) -> &Side {
        self.side(self.turn())
    }

    /// The side that has just moved.
    #[inline]
    pub fn waiter(&self) -> &Side {
        self.side(self.turn().other())
    }

    #[inline]
    pub fn empty(&self, board: Square) -> u16 {
        FULL & !(self.sides[0].marks[board.index()] | self.sides[1].marks[board.index()])
    }

    /// The empty cells of the open boards, which bound the moves that are left.
    pub fn room(&self) -> u32 {
        members(self.open).map(|board| self.empty(board).count_ones()).sum()
    }

    pub fn allows(&self, cell: Cell) -> bool {
        self.allowed & cell.board().bit() != 0
            && self.empty(cell.board()) & cell.square().bit() != 0
    }

    /// The legal moves, board by board.
    pub fn moves(&self) -> impl Iterator<Item = Cell> {
        members(self.allowed)
            .flat_map(|board| members(self.empty(board)).map(move |square| Cell::at(board, square)))
    }

    /// Makes a move that the position [`allows`](Position::allows).
    #[inline(always)]
    pub fn play(&mut self, cell: Cell) {
        let (board, square) = (cell.board(), cell.square().bit());
        let empty = self.empty(board) & !square;
        let mover = &mut self.sides[self.turn() as usize];
        let wins_board = mover.completes(cell);
        mover.marks[board.index()] |= square;
        if wins_board || empty == 0 {
            mover.won |= u16::from(wins_board) << board.index();
            self.open &= !board.bit();
            self.allowed = if has_line(mover.won) { 0 } else { prefer(self.open, square) };
        } else {
            self.allowed = prefer(self.open, square);
        }
        for side in &mut self.sides {
            side.update_ready(board, empty);
        }
        self.plies += 1;
    }

    #[inline]
    pub fn after(mut self, cell: Cell) -> Position {
        self.play(cell);
        self
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.allowed == 0
    }

    pub fn status(&self) -> Status {
        if has_line(self.waiter().won) {
            Status::Won(self.turn().other())
        } else if self.is_over() {
            Status::Draw
        } else {
            Status::Playing
        }
    }

    /// Whether the side to move has a move that wins the game.
    #[inline]
    pub fn can_win_now(&self) -> bool {
        self.allowed & self.mover().decisive() != 0
    }

    /// Whether the legal move `cell` wins the game.
    pub fn wins_game(&self, cell: Cell) -> bool {
        has_line(self.after(cell).waiter().won)
    }

    /// Whether any line of boards is still to be had by `mark`, even with the other side's help.
    pub fn could_win(&self, mark: Mark) -> bool {
        let against = self.side(mark.other());
        let winnable = members(self.open).filter(|board| has_line(!against.marks[board.index()]));
        has_line(winnable.fold(self.side(mark).won, |boards, board| boards | board.bit()))
    }
}
