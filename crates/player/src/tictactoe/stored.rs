//! A [`Match`] as it is stored.

use serde::{Deserialize, Serialize};

use super::either::{Game, Variant};
use super::game::Match;
use super::rival::Rival;
use crate::storage::json::{ReadError, Stored, is_default};

/// The fields of a stored [`Match`].
#[derive(Serialize, Deserialize)]
pub struct MatchFields {
    opponent: Rival,
    computer_first: bool,
    moves: String,
    counted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    practice: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    given_up: Option<(String, bool)>,
    #[serde(default, skip_serializing_if = "is_default")]
    given_up_practice: bool,
}

impl Stored for Match {
    type Fields = MatchFields;

    fn to_fields(&self) -> MatchFields {
        let given_up = self.given_up.as_deref();
        MatchFields {
            opponent: self.rival,
            computer_first: self.computer_first,
            moves: write_moves(&self.game),
            counted: self.counted,
            practice: self.is_practice,
            given_up: given_up.map(|it| (write_moves(&it.game), it.computer_first)),
            given_up_practice: given_up.is_some_and(|it| it.is_practice),
        }
    }

    fn from_fields(fields: MatchFields) -> Result<Match, ReadError> {
        let read = |moves: &str, computer_first, is_practice| {
            let game =
                read_moves(fields.opponent.variant(), moves).ok_or(ReadError::field("moves"))?;
            Ok::<_, ReadError>(Match {
                game,
                is_practice,
                ..Match::new(fields.opponent, computer_first)
            })
        };
        let given_up = fields
            .given_up
            .as_ref()
            .map(|(moves, first)| read(moves, *first, fields.given_up_practice));
        Ok(Match {
            counted: fields.counted,
            given_up: given_up.transpose()?.map(Box::new),
            ..read(&fields.moves, fields.computer_first, fields.practice)?
        })
    }
}

/// A plain game is a digit for each move's index, and Ultimate is the text of its link.
fn write_moves(game: &Game) -> String {
    match game {
        Game::Plain(_) => game.moves().iter().map(usize::to_string).collect(),
        Game::Ultimate(game) => game.to_string(),
    }
}

fn read_moves(variant: Variant, moves: &str) -> Option<Game> {
    if variant == Variant::Ultimate {
        return moves.parse().ok().map(Game::Ultimate);
    }
    let mut game = Game::new(variant);
    let is_legal =
        moves.chars().all(|digit| digit.to_digit(10).is_some_and(|it| game.play(it as usize)));
    is_legal.then_some(game)
}
