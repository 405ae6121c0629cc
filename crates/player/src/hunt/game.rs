//! One game, and who has which side.

use ninesquare_engine::Side;
use ninesquare_engine::minesweeper::CellId;
use ninesquare_engine::minesweeper::formats::{decode_board, encode_board};
use ninesquare_engine::minesweeper::hunt::Hunt;
use serde::{Deserialize, Serialize};

use crate::game::id::GameId;
use crate::storage::json::ReadError;

/// Each rival has a game of either kind, so that a link never takes the place of a dealt game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// On a board that was dealt.
    Dealt,
    /// On one from a link.
    Fixed,
}

/// A game with its players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "MatchFields", into = "MatchFields")]
pub struct Match {
    /// Which game it is.
    pub id: GameId,
    /// The computer's side, if one plays.
    pub computer: Option<Side>,
    /// The board and the picks.
    pub hunt: Hunt,
}

impl Match {
    /// The side of the player, or of the first of two.
    pub fn own_side(&self) -> Side {
        self.computer.map_or(Side::First, Side::other)
    }

    /// Whether one side has won.
    pub fn is_over(&self) -> bool {
        self.hunt.winner().is_some()
    }

    /// Whether the computer is to pick.
    pub fn awaits_computer(&self) -> bool {
        !self.is_over() && self.computer == Some(self.hunt.turn())
    }

    /// Whether a person has picked, and the game is not over.
    pub fn is_in_progress(&self) -> bool {
        !self.is_over() && self.hunt.picks().iter().any(|pick| Some(pick.side) != self.computer)
    }
}

#[derive(Serialize, Deserialize)]
struct MatchFields {
    id: GameId,
    computer: Option<Side>,
    board: String,
    picks: Vec<CellId>,
}

impl From<Match> for MatchFields {
    fn from(Match { id, computer, hunt }: Match) -> MatchFields {
        let picks = hunt.picks().iter().map(|pick| pick.cell).collect();
        MatchFields { id, computer, board: encode_board(hunt.layout()), picks }
    }
}

impl TryFrom<MatchFields> for Match {
    type Error = ReadError;

    fn try_from(fields: MatchFields) -> Result<Match, ReadError> {
        let hunt = decode_board(&fields.board).ok().and_then(Hunt::on);
        let mut hunt = hunt.ok_or(ReadError::field("board"))?;
        match fields.picks.into_iter().all(|cell| hunt.pick(cell)) {
            true => Ok(Match { id: fields.id, computer: fields.computer, hunt }),
            false => Err(ReadError::field("picks")),
        }
    }
}
