//! The parameters of Ultimate, and of the games that are played by link.

use std::fmt::Display;
use std::str::FromStr;

use super::params::{Params, opener_key};
use super::query::{LinkError, Query, QueryBuilder};
use crate::game::id::GameId;
use crate::tictactoe::Rival;

/// Of `/tic-tac-toe/ultimate`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct UltimateParams {
    /// One of [`Rival::ULTIMATE`].
    pub rival: Option<Rival>,
    /// Whether the computer opens.
    pub computer_first: Option<bool>,
}

impl Params for UltimateParams {
    fn read(query: Query) -> Result<UltimateParams, LinkError> {
        Ok(UltimateParams {
            rival: query.choice("level", &Rival::ULTIMATE, Rival::key)?,
            computer_first: query.choice("first", &[false, true], opener_key)?,
        })
    }

    fn write(&self, query: &mut QueryBuilder) {
        query.add("level", self.rival.map(Rival::key));
        query.add("first", self.computer_first.map(opener_key));
    }
}

/// Of `/tic-tac-toe/link` and `/tic-tac-toe/ultimate/link`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkParams<Game> {
    /// The moves.
    pub game: Game,
    /// Which game it is. A device knows its own side by this.
    pub id: Option<GameId>,
}

impl<Game: FromStr + Display> Params for LinkParams<Game>
where
    LinkError: From<Game::Err>,
{
    fn read(query: Query) -> Result<LinkParams<Game>, LinkError> {
        // A new game has `moves=0`, so an address with none has been cut, and must not pass for one.
        let game = query.get("moves").unwrap_or_default().parse()?;
        // A chat app may add a full stop after the id, but a part of one would name another game.
        let id = query.get("game").map(|text| text.get(..GameId::DIGITS)?.parse().ok());
        Ok(LinkParams { game, id: id.map(|id| id.ok_or(LinkError::IdCut)).transpose()? })
    }

    fn write(&self, query: &mut QueryBuilder) {
        query.add("moves", Some(&self.game));
        query.add("game", self.id);
    }
}
