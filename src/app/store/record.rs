//! A game of Minesweeper that has ended.

use serde::{Deserialize, Serialize};

use super::json::{Json, Object, choose};
use super::save::{read_game_text, read_id, write_id};
use super::source::{read_field, write_field};
use super::{Category, Flaw, Save, Source};
use crate::engine::minesweeper::formats::encode_game;
use crate::engine::minesweeper::{Field, Game, Score, Status};

/// The last millisecond that a key can hold, in the year 2527.
const LAST_MS: u64 = 0xfff_ffff_ffff;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
    /// Left for another game, after its first opening move.
    Abandoned,
}

impl Outcome {
    const ALL: [Outcome; 3] = [Outcome::Won, Outcome::Lost, Outcome::Abandoned];

    pub fn key(self) -> &'static str {
        ["won", "lost", "abandoned"][self as usize]
    }

    fn of(game: &Game) -> Option<Outcome> {
        match game.status() {
            Status::Ready => None,
            Status::Playing => Some(Outcome::Abandoned),
            Status::Won => Some(Outcome::Won),
            Status::Lost => Some(Outcome::Lost),
        }
    }
}

/// A game in the history. `G` is the game itself, or its text where only the figures are needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<G = Game> {
    pub id: u64,
    /// In milliseconds since 1970.
    pub ended_at: u64,
    pub source: Source,
    /// The board's size and mine count.
    pub field: Field,
    pub outcome: Outcome,
    pub score: Score,
    pub assisted: bool,
    /// The coach's verdict on a loss, once it is known.
    pub avoidable: Option<bool>,
    pub game: G,
}

/// A record as it is stored. Summing up the history needs no game decoded.
pub(super) type Entry = Record<String>;

impl<G> Record<G> {
    /// Its name in the database and in addresses. Keys sort newest first.
    pub fn key(&self) -> String {
        format!("{:011x}-{}", LAST_MS.saturating_sub(self.ended_at), write_id(self.id))
    }

    pub(super) fn category(&self) -> Category {
        Category::of(&self.source)
    }

    pub(super) fn with<H>(&self, game: H) -> Record<H> {
        let Record { id, ended_at, source, field, outcome, score, assisted, avoidable, .. } = *self;
        Record { id, ended_at, source, field, outcome, score, assisted, avoidable, game }
    }
}

impl Record {
    /// The record of a game that ends now; `None` before its first opening move.
    pub fn of(save: &Save, ended_at: u64) -> Option<Record> {
        Some(Record {
            id: save.id,
            ended_at: ended_at.min(LAST_MS),
            source: save.source,
            field: field_of(&save.game)?,
            outcome: Outcome::of(&save.game)?,
            score: Score::of(&save.game),
            assisted: save.assisted,
            avoidable: None,
            game: save.game.clone(),
        })
    }

    pub(super) fn encode(&self) -> Entry {
        self.with(encode_game(&self.game))
    }
}

fn field_of(game: &Game) -> Option<Field> {
    let (size, mines) = (game.size(), game.layout()?.mine_count());
    Field::new(size.width(), size.height(), mines, Default::default()).ok()
}

impl Entry {
    /// Replays the game. It is the truth, so the figures are taken from it afresh.
    pub(super) fn decode(&self) -> Result<Record, Flaw> {
        let game = self.source.decode(&self.game)?;
        let (field, outcome) =
            field_of(&game).zip(Outcome::of(&game)).ok_or(Flaw::Field("game"))?;
        Ok(Record { field, outcome, score: Score::of(&game), ..self.with(game) })
    }

    pub(super) fn write(&self) -> String {
        let mut object = Object::new();
        self.source.write(object.text("id", &write_id(self.id)));
        object
            .value("ended_at", &self.ended_at)
            .text("board", &write_field(self.field))
            .text("outcome", &self.outcome.key())
            .value("time_ms", &self.score.time_ms)
            .value("bbbv", &self.score.bbbv)
            .value("solved", &self.score.solved)
            .value("clicks", &self.score.clicks)
            .value("assisted", &self.assisted);
        if let Some(avoidable) = self.avoidable {
            object.value("avoidable", &avoidable);
        }
        object.text("game", &self.game).finish()
    }

    pub(super) fn read(json: &Json) -> Result<Entry, Flaw> {
        let ended_at = Some(json.number("ended_at")?).filter(|&ms| ms <= LAST_MS);
        let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        let game = Some(read_game_text(json)?).filter(|game| game.bytes().all(is_base64));
        let (source, field) = (Source::read(json)?, json.text("board", read_field)?);
        source.check(field.size(), Some(field.mines()))?;
        Ok(Record {
            id: read_id(json)?,
            ended_at: ended_at.ok_or(Flaw::Field("ended_at"))?,
            source,
            field,
            outcome: json.text("outcome", |text| choose(&Outcome::ALL, Outcome::key, text))?,
            score: Score {
                time_ms: json.number("time_ms")?,
                bbbv: json.number("bbbv")?,
                solved: json.number("solved")?,
                clicks: json.number("clicks")?,
            },
            assisted: json.flag("assisted")?,
            avoidable: json.maybe("avoidable", Json::flag)?,
            game: game.ok_or(Flaw::Field("game"))?,
        })
    }

    fn order(&self) -> (u64, u64) {
        (!self.ended_at, self.id)
    }
}

/// Puts `entry` in a list that is in key order, unless the list has it. Either way a verdict that
/// the list lacks is taken.
pub(super) fn insert(entries: &mut Vec<Entry>, entry: Entry) {
    match entries.binary_search_by_key(&entry.order(), Entry::order) {
        Ok(at) => entries[at].avoidable = entries[at].avoidable.or(entry.avoidable),
        Err(at) => entries.insert(at, entry),
    }
}
