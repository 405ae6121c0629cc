//! A game of Minesweeper as it is kept between visits.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::formats::{decode_game, encode_game};
use ninesquare_engine::minesweeper::{CellId, Game, Layout, Status};
use serde::{Deserialize, Serialize};

use crate::game::assist::{self, Assist, Assists};
use crate::game::id::GameId;
use crate::game::source::{Category, Source};
use crate::game::start;
use crate::storage::json::{ReadError, Stored, is_default};

/// A game, and all that must be known to take it up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// Which game it is.
    pub id: GameId,
    /// Where its board came from.
    pub source: Source,
    /// The cell that was promised to be safe.
    pub start: Option<CellId>,
    /// The board and the moves.
    pub game: Game,
    /// The clock, which may be past the last move.
    pub elapsed_ms: u32,
    /// The help that it has had.
    pub assists: Assists,
    /// The time that the player set out to beat.
    pub challenge: Option<Challenge>,
    /// The steps that are no longer among the moves: each undo, and each move that it took back.
    pub undone: u32,
    /// When it was last played, in milliseconds since 1970. It only orders the list of saves.
    pub touched_at: u64,
    /// Whether it is from a program that moved its mines, so that its moves show numbers that its
    /// player never saw. Such a game is only reviewed, and never stored as a save.
    pub mines_moved: bool,
}

/// Someone's winning time on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// The time to beat.
    pub time_ms: u32,
    /// The help that it was set with.
    pub assists: Assists,
}

impl Challenge {
    /// By how much a win in `time_ms` beats it, in the hundredths that a player is shown.
    pub fn beaten_by_ms(self, time_ms: u32) -> Option<u32> {
        (self.time_ms / 10).checked_sub(time_ms / 10).filter(|&by| by > 0).map(|by| by * 10)
    }
}

impl Save {
    /// A game that nothing has happened to. A fixed board is known from the start.
    pub fn new(id: GameId, source: Source, game: Game, start: Option<CellId>) -> Save {
        let assists = if source == Source::Fixed { Assist::Known.into() } else { Assists::new() };
        let elapsed_ms = game.time_ms();
        Save {
            id,
            source,
            start,
            game,
            elapsed_ms,
            assists,
            challenge: None,
            undone: 0,
            touched_at: 0,
            mines_moved: false,
        }
    }

    /// A game to play on from a position of a review.
    pub fn practice(id: GameId, game: Game, start: Option<CellId>) -> Save {
        Save { assists: Assist::Practice.into(), ..Save::new(id, Source::Fixed, game, start) }
    }

    /// How far it has been played. It goes up with every move and every undo, so of two copies of
    /// one game it tells which is further on, whatever their devices' clocks said.
    pub fn progress(&self) -> usize {
        self.game.moves().len().saturating_add(self.undone as usize)
    }

    /// The help that another player is told of. That the board came from a link is none: so does
    /// theirs.
    pub fn help_to_tell(&self) -> Assists {
        self.assists - Assist::Known
    }

    /// Whether the player has made a move that there is to continue from.
    pub fn is_begun(&self) -> bool {
        !self.game.moves().is_empty()
    }

    /// Whether it belongs in storage. A day's board can be opened again, so help before its first
    /// move must be remembered too.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        let helped_daily = self.source.date().is_some() && self.assists.contains(Assist::Shared);
        !self.game.status().is_over() && (self.is_begun() || helped_daily)
    }

    /// Whether it is a day's first attempt, under way and with no help so far.
    pub fn is_daily_that_counts(&self) -> bool {
        self.source.date().is_some()
            && self.assists.is_empty()
            && self.game.status() == Status::Playing
    }
}

/// The fields of a stored [`Save`].
#[derive(Serialize, Deserialize)]
pub struct SaveFields {
    id: GameId,
    source: Category,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<CellId>,
    touched_at: u64,
    elapsed_ms: u32,
    assisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    assists: Assists,
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<Challenge>,
    #[serde(default, skip_serializing_if = "is_default")]
    undone: u32,
    game: String,
}

impl Stored for Save {
    type Fields = SaveFields;

    fn to_fields(&self) -> SaveFields {
        let Save { id, source, start, elapsed_ms, challenge, undone, touched_at, .. } = *self;
        let (assisted, assists) = assist::to_fields(self.assists);
        let (source, date, game) = (source.category(), source.date(), encode_game(&self.game));
        SaveFields {
            id,
            source,
            date,
            start,
            touched_at,
            elapsed_ms,
            assisted,
            assists,
            challenge,
            undone,
            game,
        }
    }

    fn from_fields(fields: SaveFields) -> Result<Save, ReadError> {
        let SaveFields { id, start, touched_at, challenge, undone, .. } = fields;
        let source = Source::from_fields(fields.source, fields.date)?;
        let game = decode_game(&fields.game)?;
        source.check(game.size(), game.layout().map(Layout::mine_count), start)?;
        let start = start::promised(&game, source, start);
        let elapsed_ms = fields.elapsed_ms.max(game.time_ms());
        let assists = assist::from_fields(fields.assisted, fields.assists);
        let save = Save::new(id, source, game, start);
        Ok(Save { elapsed_ms, assists, challenge, undone, touched_at, ..save })
    }
}
