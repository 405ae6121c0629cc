//! The luck of a player's games. The games go straight from the database to the worker, so the page stays
//! live however many there are.

use ninesquare_database::Games;
use ninesquare_engine::minesweeper::LuckTotal;
use ninesquare_player::game::source::Category;
use ninesquare_player::history::record::{self, Record};
use ninesquare_player::history::trends;
use ninesquare_player::storage::json::Stored;
use serde::{Deserialize, Serialize};

use crate::job::{Context, Job, Lane, Purpose};

/// How many of the latest games are looked at for luck. Each has to be solved move by move.
const LUCK_GAMES: usize = 100;

/// The games of one category.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CategoryQuery {
    /// Which.
    pub category: Category,
    /// The records, as JSON, that are on their way to the database.
    pub pending: Vec<String>,
    /// It changes whenever the database does, which makes this another question.
    pub revision: u32,
}

impl CategoryQuery {
    /// The newest `count` games. The page tells of any fault of the database.
    async fn read(self, count: usize) -> Vec<Record> {
        let limit = Some(count as u32);
        let stored = async { Games::open().await?.list(Some(self.category), None, limit).await };
        let mut records = stored.await.unwrap_or_default().records;
        let pending = self.pending.iter().flat_map(|text| Record::from_json(text));
        records.extend(pending.filter(|record| record.category() == self.category));
        record::arrange(&mut records);
        records.truncate(count);
        records
    }
}

/// The luck of a category's latest games.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WeighLuck(pub CategoryQuery);

impl Job for WeighLuck {
    const PURPOSE: Purpose = Purpose::Charts;
    const LANE: Lane = Lane::Background;
    const IS_LONG: bool = true;
    const SILENCE_MS: u32 = 60_000;
    type Output = LuckTotal;

    async fn run(self, context: &mut Context<'_>) -> LuckTotal {
        let records = self.0.read(LUCK_GAMES).await;
        let luck = |(done, record): (usize, &Record)| {
            context.report((done * 100 / LUCK_GAMES) as u8);
            trends::luck(record)
        };
        records.iter().enumerate().filter_map(luck).collect()
    }
}
