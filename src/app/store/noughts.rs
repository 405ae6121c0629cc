//! Tic-tac-toe: the game on the board and the running score, for each opponent.

use super::Flaw;
use super::json::{Json, Object};
use crate::engine::tictactoe::{Game, Opponent, Square, Status};

/// Each computer, and `None` for two players.
pub(super) const SEATS: [Option<Opponent>; 4] =
    [Some(Opponent::Easy), Some(Opponent::Classic), Some(Opponent::Perfect), None];

pub(super) fn seat_key(opponent: Option<Opponent>) -> &'static str {
    opponent.map_or("two-player", Opponent::key)
}

fn read_seat(json: &Json) -> Result<Option<Opponent>, Flaw> {
    json.text("opponent", |text| super::json::choose(&SEATS, seat_key, text))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoughtsSave {
    /// `None` for two players.
    pub opponent: Option<Opponent>,
    pub computer_first: bool,
    pub game: Game,
    /// Whether its result is in the tally already.
    pub counted: bool,
}

impl NoughtsSave {
    /// Whether a player has moved, and the game is not over.
    pub fn is_in_progress(&self) -> bool {
        self.game.status() == Status::Playing
            && self.game.moves().len() > usize::from(self.computer_first)
    }

    pub(super) fn write(&self) -> String {
        let digit = |square: &Square| char::from(b'0' + square.index() as u8);
        Object::new()
            .text("opponent", &seat_key(self.opponent))
            .value("computer_first", &self.computer_first)
            .text("moves", &self.game.moves().iter().map(digit).collect::<String>())
            .value("counted", &self.counted)
            .finish()
    }

    pub(super) fn read(json: &Json) -> Result<NoughtsSave, Flaw> {
        Ok(NoughtsSave {
            opponent: read_seat(json)?,
            computer_first: json.flag("computer_first")?,
            game: json.text("moves", replay)?,
            counted: json.flag("counted")?,
        })
    }
}

fn replay(moves: &str) -> Option<Game> {
    let mut game = Game::new();
    let squares = moves.bytes().map(|digit| Square::new(digit.wrapping_sub(b'0').into()));
    squares.into_iter().all(|square| square.is_some_and(|square| game.play(square))).then_some(game)
}

/// Results for the player; with two players, for X.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub(super) fn write(self, opponent: Option<Opponent>) -> String {
        Object::new()
            .text("opponent", &seat_key(opponent))
            .value("won", &self.won)
            .value("drawn", &self.drawn)
            .value("lost", &self.lost)
            .finish()
    }

    pub(super) fn read(json: &Json) -> Result<(Option<Opponent>, Tally), Flaw> {
        let (won, drawn, lost) = (json.number("won")?, json.number("drawn")?, json.number("lost")?);
        Ok((read_seat(json)?, Tally { won, drawn, lost }))
    }

    /// The higher of each count. A sum would grow each time that one backup was imported.
    pub(super) fn merged(self, other: Tally) -> Tally {
        Tally {
            won: self.won.max(other.won),
            drawn: self.drawn.max(other.drawn),
            lost: self.lost.max(other.lost),
        }
    }
}
