//! The moves of a game as text for a link: their number, a dash, and a digit for each square.
//!
//! The number comes first, so that a text which has lost its end can't pass for a shorter game.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::board::{Square, Status};
use super::game::Game;

/// Well over the longest game, with room for spaces and line breaks.
const MAX_BYTES: usize = 1000;

/// Why a text is not a game. A `number` counts the moves of both sides, from 1.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum LinkError {
    /// The text is longer than any game.
    #[error("the text is over {max} bytes long")]
    TooLong {
        /// The limit, in bytes.
        max: usize,
    },
    /// It does not begin with the number of moves and a dash.
    #[error("the text does not begin with the number of moves and a dash")]
    NoCount,
    /// It ends too soon.
    #[error("the text is cut off at move {number}")]
    Cut {
        /// The first move that is missing.
        number: usize,
    },
    /// It goes on after the moves that it announces.
    #[error("the text goes on after its last move, at move {number}")]
    Extra {
        /// The first move too many.
        number: usize,
    },
    /// A character stands for no board or square, or a board is needed and not named.
    #[error("move {number} can't be read")]
    Unreadable {
        /// The move.
        number: usize,
    },
    /// A move is on a mark.
    #[error("move {number} is in a square that is taken")]
    Taken {
        /// The move.
        number: usize,
    },
    /// In Ultimate, a move is in a closed board, or not in the one to which it was sent.
    #[error("move {number} is in a board where it may not be played")]
    WrongBoard {
        /// The move.
        number: usize,
    },
    /// A move follows the end of the game.
    #[error("move {number} comes after the end of the game")]
    AfterEnd {
        /// The move.
        number: usize,
    },
}

/// The characters that stand for the nine squares, or for the nine boards.
#[derive(Clone, Copy)]
pub(super) struct Names(u8);

impl Names {
    pub const SQUARES: Names = Names(b'1');
    pub const BOARDS: Names = Names(b'a');

    pub fn name(self, square: Square) -> char {
        char::from(self.0 + square.0)
    }

    pub fn find(self, name: char) -> Option<Square> {
        Square::all().find(|&square| self.name(square) == name.to_ascii_lowercase())
    }
}

/// An empty game has no dash, so that every text ends in a digit.
pub(super) fn write_count(out: &mut fmt::Formatter, count: usize) -> fmt::Result {
    if count == 0 { write!(out, "0") } else { write!(out, "{count}-") }
}

/// Calls `play` for each move with its number, its board if one is named, and its square.
pub(super) fn read_moves(
    text: &str,
    mut play: impl FnMut(usize, Option<Square>, Square) -> Result<(), LinkError>,
) -> Result<(), LinkError> {
    if text.len() > MAX_BYTES {
        return Err(LinkError::TooLong { max: MAX_BYTES });
    }
    // The full stop or bracket of the sentence round a link often comes along with it.
    let text = text.trim_matches(|mark: char| !mark.is_alphanumeric());
    let (count, moves) =
        text.split_once(|mark: char| !mark.is_alphanumeric()).unwrap_or((text, ""));
    if text.is_empty() {
        return Err(LinkError::Cut { number: 1 });
    }
    let count = usize::from(count.parse::<u8>().map_err(|_| LinkError::NoCount)?);
    let mut names = moves.chars().filter(|name| !name.is_whitespace()).peekable();
    for number in 1..=count {
        let board = names.next_if_map(|name| Names::BOARDS.find(name).ok_or(name));
        let name = names.next().ok_or(LinkError::Cut { number })?;
        play(number, board, Names::SQUARES.find(name).ok_or(LinkError::Unreadable { number })?)?;
    }
    names.next().map_or(Ok(()), |_| Err(LinkError::Extra { number: count + 1 }))
}

/// The moves as text for a link, such as `3-519`.
impl Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write_count(out, self.moves().len())?;
        self.moves().iter().try_for_each(|&square| write!(out, "{}", Names::SQUARES.name(square)))
    }
}

impl FromStr for Game {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Game, LinkError> {
        let mut game = Game::new();
        read_moves(text, |number, board, square| match board {
            Some(_) => Err(LinkError::Unreadable { number }),
            None if game.status() != Status::Playing => Err(LinkError::AfterEnd { number }),
            None => game.play(square).then_some(()).ok_or(LinkError::Taken { number }),
        })?;
        Ok(game)
    }
}
