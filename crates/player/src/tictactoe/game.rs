//! One game against one rival. It counts once, for the ending that it finally has.

use ninesquare_engine::tictactoe::{
    Game, Mark, Mistake, Opponent, Square, Status, Value, losing_move,
};
use serde::{Deserialize, Serialize};

use super::tally::{Rival, Tally};
use crate::json::{ReadError, Stored};

/// Something that happens to a [`Match`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person marks a square.
    Play(Square),
    /// The computer does.
    Answer(Square),
    /// Takes back a person's move, and the computer's answer to it.
    Undo,
    /// Starts again. A game in progress can be restored until a person's next move.
    Restart {
        /// Whether the computer opens the new game.
        computer_first: bool,
    },
    /// Brings back the game that was given up.
    Restore,
    /// Sets the score to nothing.
    ResetScore,
}

/// A game with its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// Who plays the other side.
    pub rival: Rival,
    /// Whether the computer plays X.
    pub computer_first: bool,
    /// The moves.
    pub game: Game,
    /// Whether its ending is in the tally.
    counted: bool,
    /// The game that was given up for this one, and whether the computer opened that.
    given_up: Option<(Game, bool)>,
}

impl Match {
    /// An empty board.
    pub fn new(rival: Rival, computer_first: bool) -> Match {
        let computer_first = computer_first && rival != Rival::Friend;
        Match { rival, computer_first, game: Game::new(), counted: false, given_up: None }
    }

    /// The mark of the player, or of the first of two.
    pub fn own_mark(&self) -> Mark {
        if self.computer_first { Mark::O } else { Mark::X }
    }

    /// The computer that is to move.
    pub fn computer_to_move(&self) -> Option<Opponent> {
        let Rival::Computer(opponent) = self.rival else { return None };
        (self.result().is_none() && self.game.turn() != self.own_mark()).then_some(opponent)
    }

    /// Whether a person is to move.
    pub fn takes_move(&self) -> bool {
        self.result().is_none() && self.computer_to_move().is_none()
    }

    /// Whether a person has made a move.
    pub fn can_undo(&self) -> bool {
        self.game.moves().len() > usize::from(self.computer_first)
    }

    /// Whether a game was just given up for this one.
    pub fn can_restore(&self) -> bool {
        self.given_up.is_some()
    }

    /// Whether a person has moved, and the game is not over.
    pub fn is_in_progress(&self) -> bool {
        self.can_undo() && self.result().is_none()
    }

    /// How it ended, for the player or for X.
    pub fn result(&self) -> Option<Value> {
        match self.game.status() {
            Status::Playing => None,
            Status::Draw => Some(Value::Draw),
            Status::Won(mark) if mark == self.own_mark() => Some(Value::Win),
            Status::Won(_) => Some(Value::Loss),
        }
    }

    /// The move that lost the game, if a person lost it.
    pub fn mistake(&self) -> Option<Mistake> {
        let beat_computer = self.rival != Rival::Friend && self.result() == Some(Value::Win);
        losing_move(&self.game).filter(|_| !beat_computer)
    }

    /// Whether there is nothing in it to lose.
    pub(crate) fn is_blank(&self) -> bool {
        !self.can_undo() && !self.can_restore()
    }

    /// Whether a page that asks for this opener should take it up.
    pub(crate) fn suits(&self, computer_first: bool) -> bool {
        self.is_in_progress() || (self.result().is_none() && self.computer_first == computer_first)
    }

    /// Whether this stored game takes the place of the one on show. A page that has just opened a
    /// new game keeps it over one that it passed by.
    pub(crate) fn supersedes(&self, shown: &Match) -> bool {
        *shown != Match::new(shown.rival, shown.computer_first) || self.suits(shown.computer_first)
    }

    pub(crate) fn handle(&mut self, event: Event, tally: &mut Tally) {
        match event {
            Event::Play(square) if self.takes_move() => self.play(square, tally),
            Event::Answer(square) if self.computer_to_move().is_some() => self.play(square, tally),
            Event::Undo if self.can_undo() => self.undo(tally),
            Event::Restart { computer_first } => {
                let current =
                    self.is_in_progress().then(|| (self.game.clone(), self.computer_first));
                let given_up = current.or(self.given_up.take());
                *self = Match { given_up, ..Match::new(self.rival, computer_first) };
            }
            Event::Restore => {
                if let Some((game, computer_first)) = self.given_up.take() {
                    *self = Match { game, ..Match::new(self.rival, computer_first) };
                }
            }
            Event::ResetScore => (*tally, self.counted) = (Tally::new(self.rival), false),
            Event::Play(_) | Event::Answer(_) | Event::Undo => {}
        }
    }

    fn play(&mut self, square: Square, tally: &mut Tally) {
        self.game.play(square);
        self.given_up.take_if(|_| self.game.moves().len() > usize::from(self.computer_first));
        if let Some(result) = self.result() {
            tally.add(result, 1);
            self.counted = true;
        }
    }

    fn undo(&mut self, tally: &mut Tally) {
        if let Some(result) = self.result().filter(|_| self.counted) {
            tally.add(result, -1);
        }
        self.counted = false;
        while self.game.undo() && self.computer_to_move().is_some() {}
    }
}

/// The fields of a stored [`Match`].
#[derive(Serialize, Deserialize)]
pub struct MatchFields {
    opponent: Rival,
    computer_first: bool,
    moves: String,
    counted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    given_up: Option<(String, bool)>,
}

impl Stored for Match {
    type Fields = MatchFields;

    fn to_fields(&self) -> MatchFields {
        MatchFields {
            opponent: self.rival,
            computer_first: self.computer_first,
            moves: to_digits(&self.game),
            counted: self.counted,
            given_up: self.given_up.as_ref().map(|(game, first)| (to_digits(game), *first)),
        }
    }

    fn from_fields(fields: MatchFields) -> Result<Match, ReadError> {
        let given_up =
            fields.given_up.map(|(moves, first)| from_digits(&moves).map(|it| (it, first)));
        Ok(Match {
            game: from_digits(&fields.moves)?,
            counted: fields.counted,
            given_up: given_up.transpose()?,
            ..Match::new(fields.opponent, fields.computer_first)
        })
    }
}

fn to_digits(game: &Game) -> String {
    game.moves().iter().map(|square| square.index().to_string()).collect()
}

fn from_digits(moves: &str) -> Result<Game, ReadError> {
    let mut game = Game::new();
    let square = |digit: char| Square::new(digit.to_digit(10)? as usize);
    let is_legal = moves.chars().all(|digit| square(digit).is_some_and(|it| game.play(it)));
    is_legal.then_some(game).ok_or(ReadError::field("moves"))
}
