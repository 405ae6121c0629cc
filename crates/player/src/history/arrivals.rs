//! Games on their way into the history, held against those that are there so that each is in it once.
//!
//! A key tells only of a game that comes again as it left. One that has been through a replay's file
//! has another id than where it was played, and its date depends on the device that imported it.

use std::collections::HashMap;

use ninesquare_engine::minesweeper::Field;
use ninesquare_engine::minesweeper::formats::decode_game;
use ninesquare_engine::minesweeper::replays::Mode;

use super::import::imported_id;
use super::record::{self, Record, RecordKey};
use crate::game::assist::Assist;
use crate::game::id::GameId;
use crate::game::source::Category;

/// How much a copy of a game tells of it. The one that tells most is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    Doubtful,
    Imported,
    ImportedWithMode,
    Original,
}

impl Detail {
    fn of(record: &Record) -> Detail {
        match &record.import {
            None => Detail::Original,
            Some(_) if record.assists.contains(Assist::DoubtfulTime) => Detail::Doubtful,
            Some(import) if import.mode == Mode::Standard => Detail::Imported,
            Some(_) => Detail::ImportedWithMode,
        }
    }
}

/// What all copies of a game share, and is known without replaying it.
type Figures = (Field, u32, u32);

fn figures(record: &Record) -> Figures {
    (record.field, record.score.solved, record.score.time_ms / 10)
}

/// Whether one of two records is an import of the other's game. Two originals are never one game.
fn is_same_game(one: &Record, other: &Record) -> bool {
    let id = |record: &Record| match record.import {
        Some(_) => Some(record.key.id),
        None => Some(imported_id(decode_game(&record.replay).ok()?.layout()?, record.score)),
    };
    (one.import.is_some() || other.import.is_some()) && id(one) == id(other)
}

/// The games of an import. Show them the history's keys, and then each game that they ask for, by
/// its key or by its category.
pub struct Arrivals {
    /// Each with the key of the stored game that makes it needless.
    games: Vec<(Record, Option<RecordKey>)>,
    by_figures: HashMap<Figures, Vec<usize>>,
    replaced: Vec<Record>,
}

/// What an import does to the history.
#[derive(Debug, Default)]
pub struct Changes {
    /// The games to store, newest first. Those that are there under the same key stay as they are.
    pub added: Vec<Record>,
    /// The stored copies that they take the place of.
    pub replaced: Vec<Record>,
}

impl Arrivals {
    /// Keeps one copy of each game in `records`.
    pub fn new(mut records: Vec<Record>) -> Arrivals {
        let mut arrivals =
            Arrivals { games: Vec::new(), by_figures: HashMap::new(), replaced: Vec::new() };
        records.sort_by_key(|record| std::cmp::Reverse(Detail::of(record)));
        for record in records {
            if record.import.is_none() || arrivals.copies_of(&record).is_empty() {
                arrivals.by_figures.entry(figures(&record)).or_default().push(arrivals.games.len());
                arrivals.games.push((record, None));
            }
        }
        arrivals
    }

    fn copies_of(&self, record: &Record) -> Vec<usize> {
        let alike = self.by_figures.get(&figures(record)).into_iter().flatten().copied();
        alike.filter(|&at| is_same_game(&self.games[at].0, record)).collect()
    }

    /// Finds the imports that were imported before, whatever their dates. It gives the keys of those
    /// earlier copies, since one whose time is in doubt gives way to a sound one.
    pub fn meet_keys(&mut self, keys: impl IntoIterator<Item = RecordKey>) -> Vec<RecordKey> {
        let by_id: HashMap<GameId, RecordKey> = keys.into_iter().map(|key| (key.id, key)).collect();
        let mut earlier = Vec::new();
        for (record, known) in &mut self.games {
            if known.is_none() && Detail::of(record) <= Detail::Imported {
                *known = by_id.get(&record.key.id).copied();
                earlier.extend(*known);
            }
        }
        earlier
    }

    /// Whether a category may hold a copy that its keys don't tell of.
    pub fn asks_for(&self, category: Category) -> bool {
        let mut open = self.games.iter().filter(|(_, known)| known.is_none());
        open.any(|(record, _)| match category {
            Category::Imported(field, _) => {
                Detail::of(record) > Detail::Imported && field.size() == record.field.size()
            }
            Category::Dealt { level, .. } => {
                record.import.is_some() && level.size() == record.field.size()
            }
            Category::Fixed | Category::Daily => record.import.is_some(),
        })
    }

    /// Holds the games against one that is in the history.
    pub fn meet(&mut self, stored: &Record) {
        let mut is_replaced = false;
        for at in self.copies_of(stored) {
            let (record, known) = &mut self.games[at];
            if Detail::of(record) > Detail::of(stored) {
                known.take_if(|key| *key == stored.key);
                is_replaced = true;
            } else {
                *known = Some(stored.key);
            }
        }
        self.replaced.extend(is_replaced.then(|| stored.clone()));
    }

    /// The stored game that the first of these is a copy of.
    pub fn known_as(&self) -> Option<RecordKey> {
        self.games.first()?.1.or(self.replaced.first().map(|record| record.key))
    }

    /// What is left to do.
    pub fn into_changes(self) -> Changes {
        let Arrivals { games, mut replaced, .. } = self;
        let new = games.into_iter().filter(|(_, known)| known.is_none());
        let mut added = new.map(|(record, _)| record).collect();
        record::arrange(&mut added);
        record::arrange(&mut replaced);
        Changes { added, replaced }
    }
}
