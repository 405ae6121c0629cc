//! The parameters of Ultimate, and of the games that are played by link.

use ninesquare_engine::tictactoe::{self, ultimate};

use super::params::{Params, opener_key};
use super::query::{LinkError, Query, QueryBuilder};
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

/// Of `/tic-tac-toe/link`.
impl Params for tictactoe::Game {
    fn read(query: Query) -> Result<tictactoe::Game, LinkError> {
        Ok(moves(query).parse()?)
    }

    fn write(&self, query: &mut QueryBuilder) {
        query.add("moves", Some(self));
    }
}

/// Of `/tic-tac-toe/ultimate/link`.
impl Params for ultimate::Game {
    fn read(query: Query) -> Result<ultimate::Game, LinkError> {
        Ok(moves(query).parse()?)
    }

    fn write(&self, query: &mut QueryBuilder) {
        query.add("moves", Some(self));
    }
}

/// A new game has `moves=0`, so an address with no `moves` has been cut, and must not pass for one.
fn moves(query: Query) -> String {
    query.get("moves").unwrap_or_default()
}
