//! The parameters of Minesweeper for two.

use ninesquare_engine::minesweeper::Layout;
use ninesquare_engine::minesweeper::formats::{decode_board, encode_board};

use super::params::Params;
use super::query::{LinkError, Query, QueryBuilder, unsealed};
use crate::game::id::GameId;
use crate::hunt::Rival;
use crate::race::Letter;

/// Of `/minesweeper/hunt`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HuntParams {
    /// Who plays the other side.
    pub rival: Option<Rival>,
    /// A fixed layout, with an odd number of mines.
    pub layout: Option<Layout>,
}

impl Params for HuntParams {
    fn read(query: Query) -> Result<HuntParams, LinkError> {
        let layout = query.get("board").map(|text| decode_board(&text)).transpose()?;
        match layout.as_ref().map(Layout::mine_count) {
            Some(mines) if mines % 2 == 0 => Err(LinkError::EvenMines { mines }),
            _ => Ok(HuntParams { rival: query.choice("level", &Rival::ALL, Rival::key)?, layout }),
        }
    }

    fn write(&self, query: &mut QueryBuilder) {
        query.add("level", self.rival.map(Rival::key));
        query.add("board", self.layout.as_ref().map(encode_board));
    }
}

/// Of `/minesweeper/race`.
#[derive(Clone, Debug, PartialEq)]
pub enum RaceParams {
    /// The start of a series.
    New,
    /// A series on this device; `None` for a key that none can have.
    Series(Option<GameId>),
    /// The text of a [`Letter`]. Any page may write an address, and few need the code for a letter.
    Letter(String),
}

impl Params for RaceParams {
    fn read(query: Query) -> Result<RaceParams, LinkError> {
        // `from` tells a link that has lost its whole fragment from the start of a series.
        if query.get("from").is_some() || !query.fragment.is_empty() {
            let text = unsealed(query.fragment);
            text.parse::<Letter>().map_err(LinkError::Race)?;
            return Ok(RaceParams::Letter(text));
        }
        Ok(query.get("series").map_or(RaceParams::New, |key| RaceParams::Series(key.parse().ok())))
    }

    fn write(&self, query: &mut QueryBuilder) {
        match self {
            RaceParams::New => {}
            RaceParams::Series(key) => query.add("series", *key),
            RaceParams::Letter(text) => {
                query.add("from", Some("friend"));
                query.fragment.clone_from(text);
            }
        }
    }
}
