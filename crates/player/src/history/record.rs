//! A game of Minesweeper that has ended.

use std::fmt;
use std::str::FromStr;

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::formats::{decode_game, encode_game};
use ninesquare_engine::minesweeper::replays::{Mode, ReplayFormat};
use ninesquare_engine::minesweeper::{
    Action, CellId, Clicks, Deal, Field, Game, Layout, Score, Status,
};
use serde::{Deserialize, Serialize};
use serde_with::{As, DeserializeFromStr, DisplayFromStr, SerializeDisplay};
use strum::IntoStaticStr;

use crate::game::assist::{self, Assist, Assists};
use crate::game::id::GameId;
use crate::game::save::Save;
use crate::game::source::{Category, Source};
use crate::game::start;
use crate::storage::json::{self, ReadError, Stored, is_default};
use crate::storage::unknown::UnknownFields;

/// The last millisecond that a key can hold, in the year 2527.
const LAST_MS: u64 = 0xfff_ffff_ffff;
const DAY_MS: u64 = 24 * 60 * 60 * 1_000;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    /// Every safe cell was opened.
    Won,
    /// A mine was opened.
    Lost,
    /// It was given up, after its first opening move.
    Abandoned,
}

/// A record's name in the database and in addresses. Its text sorts newest first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct RecordKey {
    /// Its place in the history: the time at which it ended, or just after the game before it if
    /// the device's clock has gone back since.
    pub order: u64,
    /// Its game.
    pub id: GameId,
}

impl fmt::Display for RecordKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:011x}-{}", LAST_MS.saturating_sub(self.order), self.id)
    }
}

impl FromStr for RecordKey {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<RecordKey, Self::Err> {
        let (age, id) = text.split_once('-').unwrap_or((text, ""));
        let order = LAST_MS.saturating_sub(u64::from_str_radix(age, 16)?);
        Ok(RecordKey { order, id: id.parse()? })
    }
}

/// What a replay's file told besides its game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    /// The file's name.
    pub name: String,
    /// Its kind.
    pub format: ReplayFormat,
    /// Its own count, which includes clicks beside the board.
    pub clicks: Clicks,
    /// The pointer's path as text: only a review needs it read.
    pub pointer: String,
    /// Whether mines may have moved during play, so that no grade can be trusted.
    pub mines_moved: bool,
    /// How its board was dealt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mode: Mode,
}

/// A game in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Which game it is, and its place in the history.
    pub key: RecordKey,
    /// By the device's clock, in milliseconds since 1970.
    pub ended_at: u64,
    /// Where its board came from.
    pub source: Source,
    /// The cell that was promised to be safe, where the game does not tell.
    start: Option<CellId>,
    /// The board's size and mine count.
    pub field: Field,
    /// How it ended.
    pub ending: Ending,
    /// Its figures.
    pub score: Score,
    /// The help that it had.
    pub assists: Assists,
    /// The coach's verdict on a loss, once it is known.
    pub avoidable: Option<bool>,
    /// The game, encoded: summing up the history needs none of them replayed.
    pub replay: String,
    /// The file that it came from, if it was played in another program.
    pub import: Option<Box<Import>>,
    /// What a later release wrote in it.
    unknown: UnknownFields,
}

impl Record {
    /// The record of a game that ends as it stands; `None` before its first opening move.
    pub fn of(save: &Save, ended_at: u64, order: u64) -> Option<Record> {
        let (field, ending) = field_and_ending(&save.game)?;
        Some(Record {
            key: RecordKey { order: order.min(LAST_MS), id: save.id },
            ended_at: ended_at.min(LAST_MS),
            source: save.source,
            start: save.start,
            field,
            ending,
            score: Score::of(&save.game),
            assists: save.assists,
            // Losing at the first click, with a safe one pointed out, needs no coach to judge.
            avoidable: start::ignored(&save.game, save.start).map(|_| true),
            replay: encode_game(&save.game),
            import: None,
            unknown: UnknownFields::default(),
        })
    }

    /// The games that it is compared with.
    pub fn category(&self) -> Category {
        match &self.import {
            Some(import) => import.category(self.field, self.ending),
            None => self.source.category(),
        }
    }

    /// Whether no mine was ever flagged. It takes a replay of the game to tell.
    pub(crate) fn is_flagless(&self) -> bool {
        let Ok(game) = decode_game(&self.replay) else { return false };
        let is_mine = |cell| game.layout().is_some_and(|layout| layout.is_mine(cell));
        !game.moves().iter().any(|step| step.action == Action::Flag && is_mine(step.cell))
    }

    /// Replays the game, and gives it as it ended.
    pub fn to_save(&self) -> Result<Save, ReadError> {
        let game = decode_game(&self.replay)?;
        self.source.check(game.size(), game.layout().map(Layout::mine_count), self.start)?;
        let start = start::promised(&game, self.source, self.start);
        let (assists, mines_moved) = (self.assists, !self.can_be_judged());
        Ok(Save { assists, mines_moved, ..Save::new(self.key.id, self.source, game, start) })
    }

    /// The record with its figures taken afresh from its game, which is the truth.
    pub fn verified(self) -> Result<Record, ReadError> {
        let game = self.to_save()?.game;
        let (field, ending) = field_and_ending(&game).ok_or(ReadError::field("game"))?;
        let score = Score::of(&game);
        let Some(import) = &self.import else { return Ok(Record { field, ending, score, ..self }) };
        // A file may know of more than its moves: time and clicks after the last, and a loss.
        let (time_ms, clicks) = (self.score.time_ms.max(score.time_ms), import.clicks.total());
        let is_lost = (ending, self.ending) == (Ending::Abandoned, Ending::Lost);
        let ending = if is_lost { Ending::Lost } else { ending };
        let score = Score { time_ms, clicks, ..score };
        Ok(Record { field, ending, score, ..self }.with_time_checked())
    }

    /// The record with the fields of its stored `text` that this release does not know.
    pub(crate) fn with_unknown_fields(self, text: &str) -> Record {
        Record { unknown: UnknownFields::of(text, &self.to_json()), ..self }
    }

    /// Whether it is of a daily board whose day had not come. A record that does not say so is
    /// early if no time zone had reached that day.
    pub fn is_early(&self) -> bool {
        let unreached = |date: Date| self.key.order < first_reached_at(date);
        self.assists.contains(Assist::Early) || self.source.date().is_some_and(unreached)
    }
}

/// A time before which `date` had begun in no time zone.
pub(crate) fn first_reached_at(date: Date) -> u64 {
    u64::from(date.number().saturating_sub(1)) * DAY_MS
}

fn field_and_ending(game: &Game) -> Option<(Field, Ending)> {
    let (size, mines) = (game.size(), game.layout()?.mine_count());
    let ending = match game.status() {
        Status::Ready => return None,
        Status::Playing => Ending::Abandoned,
        Status::Won => Ending::Won,
        Status::Lost => Ending::Lost,
    };
    Some((Field::new(size.width(), size.height(), mines, Deal::Classic).ok()?, ending))
}

/// The fields of a stored [`Record`].
#[derive(Serialize, Deserialize)]
pub struct RecordFields {
    id: GameId,
    source: Category,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<CellId>,
    ended_at: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<u64>,
    #[serde(with = "As::<DisplayFromStr>")]
    board: Field,
    outcome: Ending,
    time_ms: u32,
    bbbv: u32,
    solved: u32,
    clicks: u32,
    assisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    assists: Assists,
    #[serde(skip_serializing_if = "Option::is_none")]
    avoidable: Option<bool>,
    game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    import: Option<Box<Import>>,
}

impl Stored for Record {
    type Fields = RecordFields;

    fn to_fields(&self) -> RecordFields {
        let Score { time_ms, bbbv, solved, clicks } = self.score;
        let (assisted, assists) = assist::to_fields(self.assists);
        RecordFields {
            id: self.key.id,
            source: self.category(),
            date: self.source.date(),
            start: self.start,
            ended_at: self.ended_at,
            order: Some(self.key.order).filter(|&order| order != self.ended_at),
            board: self.field,
            outcome: self.ending,
            time_ms,
            bbbv,
            solved,
            clicks,
            assisted,
            assists,
            avoidable: self.avoidable,
            game: self.replay.clone(),
            import: self.import.clone(),
        }
    }

    fn from_fields(fields: RecordFields) -> Result<Record, ReadError> {
        let RecordFields { start, ended_at, board, time_ms, bbbv, solved, clicks, .. } = fields;
        let source = Source::from_fields(fields.source, fields.date)?;
        source.check(board.size(), Some(board.mines()), start)?;
        if matches!(fields.source, Category::Imported(..)) != fields.import.is_some() {
            return Err(ReadError::field("import"));
        }
        let order = fields.order.unwrap_or(ended_at);
        if ended_at.max(order) > LAST_MS {
            return Err(ReadError::field("ended_at"));
        }
        let record = Record {
            key: RecordKey { order, id: fields.id },
            ended_at,
            source,
            start,
            field: board,
            ending: fields.outcome,
            score: Score { time_ms, bbbv, solved, clicks },
            assists: assist::from_fields(fields.assisted, fields.assists),
            avoidable: fields.avoidable,
            replay: fields.game,
            import: fields.import,
            unknown: UnknownFields::default(),
        };
        Ok(record.with_time_checked())
    }

    fn to_json(&self) -> String {
        self.unknown.added_to(json::write(self))
    }

    fn from_json(text: &str) -> Result<Record, ReadError> {
        Ok(json::read::<Record>(text)?.with_unknown_fields(text))
    }
}

/// Puts records in the history's order, newest first. Of two copies it keeps one, with any verdict.
pub fn arrange(records: &mut Vec<Record>) {
    records.sort_unstable_by_key(|record| (!record.key.order, record.key.id));
    records.dedup_by(|copy, kept| {
        let is_copy = copy.key == kept.key;
        kept.avoidable = kept.avoidable.or(copy.avoidable.filter(|_| is_copy));
        is_copy
    });
}
