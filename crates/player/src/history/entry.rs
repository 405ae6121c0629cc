//! A game's line in the logbook: all that a filter, a sort or a chart needs, and no more.

use ninesquare_engine::minesweeper::replays::Mode;
use ninesquare_engine::minesweeper::{Deal, Level, Rules, Score};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::game::id::GameId;
use crate::game::source::Category;
use crate::history::record::{Ending, Record, RecordKey};
use crate::history::summary::Summary;

/// Packed entries of another version are rebuilt from the games.
const VERSION: u8 = 1;

/// The level that a board has the size and mines of, wherever it came from.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum LevelName {
    /// Ten mines, on 9 × 9 or on the 8 × 8 of other programs.
    Beginner,
    /// 16 × 16 with 40.
    Intermediate,
    /// 30 × 16 with 99.
    Expert,
    /// The level of that name.
    Wide,
    /// Any other.
    Custom,
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    /// It was dealt here.
    Dealt,
    /// It was a day's board.
    Daily,
    /// It was a board from a link, a file or a review.
    Fixed,
    /// It was played in another program.
    Imported,
}

/// One game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Which game it is, and its place in the history.
    pub key: RecordKey,
    /// By the device's clock, in milliseconds since 1970.
    pub ended_at: u64,
    /// The games that it is compared with.
    pub category: Category,
    /// Its level.
    pub level: LevelName,
    /// How it ended.
    pub ending: Ending,
    /// Its figures.
    pub score: Score,
    /// Whether it had help.
    pub is_assisted: bool,
    /// Whether it counts for the records.
    pub counts: bool,
}

type Packed = ([u64; 3], LevelName, Ending, [u32; 4], [bool; 2]);

impl Entry {
    /// The entry of a game. `daily` tells the first attempt at each day's board.
    pub fn of(record: &Record, daily: &Summary) -> Entry {
        let category = record.category();
        let field = if let Category::Imported(field, _) = category { field } else { record.field };
        let level = match (category, field.size().width(), field.size().height(), field.mines()) {
            (Category::Dealt { level: Level::Wide, .. }, ..) => LevelName::Wide,
            (_, 8, 8, 10) | (_, 9, 9, 10) => LevelName::Beginner,
            (_, 16, 16, 40) => LevelName::Intermediate,
            (_, 30, 16, 99) => LevelName::Expert,
            _ => LevelName::Custom,
        };
        let Record { key, ended_at, ending, score, assists, .. } = *record;
        let (is_assisted, counts) = (!assists.is_empty(), daily.counts(record));
        Entry { key, ended_at, category, level, ending, score, is_assisted, counts }
    }

    /// Where it came from.
    pub fn origin(&self) -> Origin {
        match self.category {
            Category::Dealt { .. } => Origin::Dealt,
            Category::Daily => Origin::Daily,
            Category::Fixed => Origin::Fixed,
            Category::Imported(..) => Origin::Imported,
        }
    }

    /// Its board type, where that is known.
    pub fn deal(&self) -> Option<Deal> {
        match self.category {
            Category::Dealt { deal, .. } => Some(deal),
            Category::Imported(_, Mode::Standard | Mode::Density) => Some(Deal::Classic),
            Category::Imported(_, Mode::Opening) => Some(Deal::Opening),
            Category::Daily | Category::Imported(_, Mode::NoGuess) => Some(Deal::NoGuess),
            Category::Fixed | Category::Imported(..) => None,
        }
    }

    /// What decided its guesses.
    pub fn rules(&self) -> Rules {
        match self.category {
            Category::Dealt { rules, .. } => rules,
            Category::Imported(_, Mode::WeakNoGuess) => Rules::NoLuck,
            _ => Rules::Standard,
        }
    }
}

/// The entries of one category, as the database keeps them.
pub fn pack(entries: &[Entry]) -> Vec<u8> {
    let packed = entries.iter().map(|it| {
        let Score { time_ms, bbbv, solved, clicks } = it.score;
        let (times, figures) =
            ([it.key.order, it.key.id.0, it.ended_at], [time_ms, bbbv, solved, clicks]);
        (times, it.level, it.ending, figures, [it.is_assisted, it.counts])
    });
    postcard::to_allocvec(&(VERSION, packed.collect::<Vec<Packed>>())).unwrap_or_default()
}

/// Reads [`pack`], unless the bytes are cut short or of another version.
pub fn unpack(category: Category, bytes: &[u8]) -> Option<Vec<Entry>> {
    let packed: Vec<Packed> = postcard::from_bytes(bytes.strip_prefix(&[VERSION])?).ok()?;
    let entry = |(times, level, ending, figures, [is_assisted, counts]): Packed| {
        let ([order, id, ended_at], [time_ms, bbbv, solved, clicks]) = (times, figures);
        let (key, score) =
            (RecordKey { order, id: GameId(id) }, Score { time_ms, bbbv, solved, clicks });
        Entry { key, ended_at, category, level, ending, score, is_assisted, counts }
    };
    Some(packed.into_iter().map(entry).collect())
}

/// Puts entries in the history's order, newest first, and each game once.
pub fn arrange(entries: &mut Vec<Entry>) {
    // Each category is in order already, and this sort only has to merge them.
    entries.sort_by_key(|entry| (!entry.key.order, entry.key.id));
    entries.dedup_by_key(|entry| entry.key);
}
