//! Pencil marks: what a player supposes of covered cells. They are no part of a game, so they open
//! nothing, count for no chord or counter, and are no help.

use ninesquare_engine::minesweeper::CellId;
use serde::{Deserialize, Serialize};

use crate::game::id::GameId;
use crate::storage::json::{ReadError, Stored};

/// How many games keep their marks.
const MOST_GAMES: usize = 12;

/// The marks on one board, oldest first: each cell, and whether it is supposed to be a mine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pencil(pub Vec<(CellId, bool)>);

impl Pencil {
    /// Whether `cell` is supposed to be a mine, if it has a mark.
    pub fn mark(&self, cell: CellId) -> Option<bool> {
        self.0.iter().find(|mark| mark.0 == cell).map(|mark| mark.1)
    }

    /// Gives `cell` the next of: a supposed mine, supposed safe, and no mark.
    pub fn cycle(&mut self, cell: CellId) {
        let old = self.mark(cell);
        self.0.retain(|mark| mark.0 != cell);
        if old != Some(false) {
            self.0.push((cell, old.is_none()));
        }
    }
}

/// The marks of the games that were pencilled last, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pencils {
    games: Vec<(GameId, Pencil)>,
}

impl Pencils {
    pub fn of(self, game: GameId) -> Pencil {
        self.games.into_iter().find(|it| it.0 == game).map(|it| it.1).unwrap_or_default()
    }

    pub fn set(&mut self, game: GameId, pencil: Pencil) {
        self.games.retain(|it| it.0 != game);
        if !pencil.0.is_empty() {
            self.games.insert(0, (game, pencil));
            self.games.truncate(MOST_GAMES);
        }
    }
}

impl Stored for Pencils {
    type Fields = Pencils;

    fn to_fields(&self) -> Pencils {
        self.clone()
    }

    fn from_fields(pencils: Pencils) -> Result<Pencils, ReadError> {
        Ok(pencils)
    }
}
