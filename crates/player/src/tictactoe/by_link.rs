//! The games by link that this device has a side in.

use ninesquare_engine::Side;
use ninesquare_engine::tictactoe::{Mark, Status};
use serde::{Deserialize, Serialize};

use super::either::Game;
use crate::correspondence::{Correspondence, Standing, Steps};
use crate::game::id::GameId;
use crate::storage::json::{ReadError, Stored};

const MOST_GAMES: usize = 200;

/// One game, as far as this device knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "LinkGameFields", into = "LinkGameFields")]
pub struct LinkGame {
    /// Which game it is.
    pub id: GameId,
    /// The moves.
    pub game: Game,
    /// This device's part in it.
    pub correspondence: Correspondence,
}

fn side_of(mark: Mark) -> Side {
    if mark == Mark::X { Side::First } else { Side::Second }
}

impl LinkGame {
    pub(crate) fn new(id: GameId, game: Game, own_mark: Mark) -> LinkGame {
        LinkGame { id, game, correspondence: Correspondence::new(side_of(own_mark)) }
    }

    pub(crate) fn own_mark(&self) -> Mark {
        self.correspondence.side.of([Mark::X, Mark::O])
    }

    pub(crate) fn steps(&self) -> Steps {
        let (count, side) = (self.game.moves().len() as u32, self.correspondence.side);
        let (made, next) = (side.of([count.div_ceil(2), count / 2]), side_of(self.game.turn()));
        Steps {
            made,
            seen: made.saturating_sub((next != side).into()),
            turn: (self.game.status() == Status::Playing).then_some(next),
        }
    }

    /// What it needs next.
    pub fn standing(&self) -> Standing {
        self.correspondence.standing(self.steps())
    }

    /// Whether it is this game with more moves.
    pub(crate) fn goes_past(&self, game: &Game) -> bool {
        self.game != *game && self.game.rewound(game.moves().len()) == *game
    }

    /// Whether it is the game with this id and these moves, earlier or later. Two friends may answer
    /// one link, and then each answer begins a game of its own under that id.
    fn is(&self, id: GameId, game: &Game) -> bool {
        let shared = self.game.moves().len().min(game.moves().len());
        self.id == id && self.game.rewound(shared) == game.rewound(shared)
    }

    pub(crate) fn is_listed(&self) -> bool {
        !self.correspondence.is_discarded
            && !self.game.moves().is_empty()
            && self.standing() != Standing::Over
    }
}

#[derive(Serialize, Deserialize)]
struct LinkGameFields {
    id: GameId,
    ultimate: bool,
    moves: String,
    correspondence: Correspondence,
}

impl From<LinkGame> for LinkGameFields {
    fn from(LinkGame { id, game, correspondence }: LinkGame) -> LinkGameFields {
        let (ultimate, moves) = match game {
            Game::Plain(game) => (false, game.to_string()),
            Game::Ultimate(game) => (true, game.to_string()),
        };
        LinkGameFields { id, ultimate, moves, correspondence }
    }
}

impl TryFrom<LinkGameFields> for LinkGame {
    type Error = ReadError;

    fn try_from(fields: LinkGameFields) -> Result<LinkGame, ReadError> {
        let LinkGameFields { id, ultimate, moves, correspondence } = fields;
        let game = match ultimate {
            false => moves.parse().map(Game::Plain),
            true => moves.parse().map(Game::Ultimate),
        };
        Ok(LinkGame { id, game: game.or(Err(ReadError::field("moves")))?, correspondence })
    }
}

/// All of them, the last changed first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LinkGames {
    pub games: Vec<LinkGame>,
}

impl LinkGames {
    /// Of several that began with these moves, the last changed.
    pub fn find(&mut self, id: GameId, game: &Game) -> Option<&mut LinkGame> {
        self.games.iter_mut().find(|it| it.is(id, game))
    }

    /// The side that this device has in every game with this id.
    pub fn own_mark(&self, id: GameId) -> Option<Mark> {
        self.games.iter().find(|it| it.id == id).map(LinkGame::own_mark)
    }

    /// Puts a game first. If there is no room, the oldest that needs nothing is forgotten.
    pub fn put(&mut self, game: LinkGame) {
        if let Some(place) = self.games.iter().position(|it| it.is(game.id, &game.game)) {
            self.games.remove(place);
        }
        if self.games.len() >= MOST_GAMES {
            let idle = self.games.iter().rposition(|it| !it.is_listed());
            self.games.remove(idle.unwrap_or(self.games.len() - 1));
        }
        self.games.insert(0, game);
    }

    /// Of two copies of a game, the one that is further on stands.
    pub fn merge(&mut self, theirs: LinkGames) {
        for game in theirs.games {
            let has_room = self.games.len() < MOST_GAMES;
            match self.find(game.id, &game.game) {
                Some(own) if game.goes_past(&own.game) => *own = game,
                None if has_room => self.games.push(game),
                _ => {}
            }
        }
    }
}

impl Stored for LinkGames {
    type Fields = LinkGames;

    fn to_fields(&self) -> LinkGames {
        self.clone()
    }

    fn from_fields(games: LinkGames) -> Result<LinkGames, ReadError> {
        Ok(games)
    }
}
