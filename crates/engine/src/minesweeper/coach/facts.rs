//! The solver's answer, as the coach uses it.

use super::board::Board;
use crate::minesweeper::{CellId, Game, Odds, Position, SolveError};

/// What the solver found out about a position.
pub(super) struct Facts {
    pub safe: Vec<CellId>,
    pub mines: Vec<CellId>,
    /// `None` if the position is too hard. There may then be more certain cells than these.
    pub odds: Option<Odds>,
}

impl Facts {
    /// `None` for a position that no layout fits.
    pub fn new(solved: Result<Odds, SolveError>) -> Option<Facts> {
        match solved {
            Ok(odds) => {
                let (safe, mines) = (odds.safe().collect(), odds.mines().collect());
                Some(Facts { safe, mines, odds: Some(odds) })
            }
            Err(SolveError::TooHard { safe, mines }) => Some(Facts { safe, mines, odds: None }),
            Err(SolveError::Impossible) => None,
        }
    }

    /// The board on which the flags that are provably right are known mines.
    pub fn board<'a>(
        &self,
        position: &'a Position,
        flags: &[CellId],
        near: Option<CellId>,
    ) -> Board<'a> {
        let mut board = Board::new(position, flags, near);
        board.learn(flags.iter().copied().filter(|flag| self.mines.binary_search(flag).is_ok()));
        board
    }

    /// The board of `game` as its player sees it at a glance: the mines that one number shows are
    /// known too.
    pub fn seen_board<'a>(
        &self,
        game: &Game,
        position: &'a Position,
        near: Option<CellId>,
    ) -> Board<'a> {
        let mut board = self.board(position, &Vec::from_iter(game.flags()), near);
        board.learn_tight();
        board
    }

    /// The board on which every certain mine is known, and every safe cell ruled out.
    pub fn settled_board<'a>(&self, position: &'a Position, near: Option<CellId>) -> Board<'a> {
        let mut board = self.board(position, &self.mines, near);
        board.rule_out(&self.safe);
        board
    }
}
