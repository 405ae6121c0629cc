//! The moves as text for a link. It is the plain game's text, with a letter for the small board
//! before each move that had a choice of boards.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::cell::Cell;
use super::game::Game;
use crate::tictactoe::Status;
use crate::tictactoe::link::{LinkError, Names, read_moves, write_count};

/// The moves as text for a link, such as `3-e519`.
impl Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write_count(out, self.moves().len())?;
        let mut so_far = Game::new();
        for &cell in self.moves() {
            if so_far.legal_boards().len() > 1 {
                write!(out, "{}", Names::BOARDS.name(cell.board()))?;
            }
            write!(out, "{}", Names::SQUARES.name(cell.square()))?;
            so_far.play(cell);
        }
        Ok(())
    }
}

impl FromStr for Game {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Game, LinkError> {
        let mut game = Game::new();
        read_moves(text, |number, named, square| {
            let board = match (named, &game.legal_boards()[..]) {
                _ if game.status() != Status::Playing => Err(LinkError::AfterEnd { number }),
                (Some(board), legal) if legal.contains(&board) => Ok(board),
                (Some(_), _) => Err(LinkError::WrongBoard { number }),
                (None, &[only]) => Ok(only),
                (None, _) => Err(LinkError::Unreadable { number }),
            }?;
            game.play(Cell::at(board, square)).then_some(()).ok_or(LinkError::Taken { number })
        })?;
        Ok(game)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}
