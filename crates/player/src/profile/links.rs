//! The side that this device plays in each game of tic-tac-toe by link.

use ninesquare_engine::tictactoe::Mark;
use serde::{Deserialize, Serialize};

use super::values::{Profile, Section};
use crate::game::id::GameId;
use crate::storage::json::{ReadError, Stored};
use crate::tictactoe::{Game, Match};

const MOST_GAMES: usize = 200;

/// The latest game first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Sides {
    games: Vec<(GameId, Mark)>,
}

impl Stored for Sides {
    type Fields = Sides;

    fn to_fields(&self) -> Sides {
        self.clone()
    }

    fn from_fields(sides: Sides) -> Result<Sides, ReadError> {
        Ok(sides)
    }
}

impl Profile {
    /// The game in a link. The player has the side that they had, or else the side to move. A link
    /// with no id gets one.
    pub fn open_link(&self, game: Game, id: Option<GameId>, seed: u64) -> Match {
        let id = id.unwrap_or(GameId(seed));
        let sides: Sides = self.get(Section::Sides.key("")).unwrap_or_default();
        let own_mark = sides.games.iter().find(|it| it.0 == id).map_or(game.turn(), |it| it.1);
        Match::by_link(game, id, own_mark, seed)
    }

    /// A game for two at this device, to go on by link: the side to move is the friend's.
    pub fn go_on_by_link(&mut self, game: Game, seed: u64) -> Match {
        let own_mark = game.turn().other();
        let by_link = Match::by_link(game, GameId(seed), own_mark, seed);
        self.note_side(&by_link);
        by_link
    }

    pub(super) fn note_side(&mut self, shown: &Match) {
        let Some(id) = shown.link_id() else { return };
        self.change(Section::Sides, |Sides { games }| {
            games.retain(|it| it.0 != id);
            games.insert(0, (id, shown.own_mark()));
            games.truncate(MOST_GAMES);
        });
    }
}
