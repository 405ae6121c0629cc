//! What the trainer takes from finished games, wherever they were played.

use ninesquare_database::Games;
use ninesquare_engine::minesweeper::formats::{decode_game, is_intact};
use ninesquare_engine::minesweeper::{Lapse, Reading, Rules, Start};
use ninesquare_player::game::id::GameId;
use ninesquare_player::history::record::{self, Record};
use ninesquare_player::profile::Profile;
use ninesquare_player::trainer::Drill;
use ninesquare_player::trainer::study::{self, GAMES_FOR_DRILLS, GAMES_FOR_READING};
use serde::{Deserialize, Serialize};

use crate::job::{Context, Job, Lane, Purpose};

/// So few games a job that the first drills come soon.
const BATCH: usize = 5;

/// The moments of a game that make a drill.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindLapses {
    /// The game.
    pub replay: String,
    /// What its first click was promised.
    pub start: Start,
    /// What decides a guess.
    pub rules: Rules,
}

impl Job for FindLapses {
    const PURPOSE: Purpose = Purpose::Study;
    const LANE: Lane = Lane::Background;
    const SILENCE_MS: u32 = 30_000;
    type Output = Vec<Lapse>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        let Ok(game) = decode_game(&self.replay) else { return Vec::new() };
        study::lapses(&game, self.start, self.rules).collect()
    }
}

/// The drills of the next few games that have not been studied. It holds the profile's texts.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StudyGames(pub Vec<(String, String)>);

/// Games with their drills, oldest first; none once every game that loads is studied.
pub type Studied = Vec<(GameId, Vec<Drill>)>;

impl Job for StudyGames {
    const PURPOSE: Purpose = Purpose::Study;
    const LANE: Lane = Lane::Background;
    type Output = Studied;

    async fn run(self, context: &mut Context<'_>) -> Studied {
        let profile = Profile::in_memory(self.0);
        let (deck, outbox) = (profile.deck(), profile.outbox());
        let stored = async { Games::open().await?.keys(Some(GAMES_FOR_DRILLS as u32)).await };
        let mut keys = stored.await.unwrap_or_default();
        keys.reverse();
        keys.extend(outbox.iter().take(GAMES_FOR_DRILLS).rev().map(|record| record.key));
        let mut studied = Vec::new();
        for key in keys.into_iter().filter(|key| !deck.has_studied(key.id)) {
            let record = match outbox.iter().find(|record| record.key == key) {
                Some(record) => Some(record.clone()),
                None => async { Games::open().await?.get(key).await }.await.ok().flatten(),
            };
            // A game that did not load is passed over, and is tried again at the next visit.
            studied.extend(record.and_then(|record| {
                is_intact(&record.replay).then(|| (key.id, study::drills(&record)))
            }));
            context.report((100 * studied.len() / BATCH) as u8);
            if studied.len() == BATCH {
                break;
            }
        }
        studied
    }
}

/// The reading of the latest games, and how many they are. It holds the profile's texts.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadGames(pub Vec<(String, String)>);

impl Job for ReadGames {
    const PURPOSE: Purpose = Purpose::Study;
    const LANE: Lane = Lane::Background;
    const IS_LONG: bool = true;
    type Output = (Reading, usize);

    async fn run(self, context: &mut Context<'_>) -> Self::Output {
        let stored =
            async { Games::open().await?.list(None, None, Some(GAMES_FOR_READING as u32)).await };
        let mut records: Vec<Record> = stored.await.unwrap_or_default().records;
        records.extend(Profile::in_memory(self.0).pending());
        record::arrange(&mut records);
        records.truncate(GAMES_FOR_READING);
        let (mut reading, mut games) = (Reading::default(), 0);
        for (index, record) in records.iter().enumerate() {
            if let Some(more) = study::reading(record) {
                reading += &more;
                games += 1;
            }
            context.report((100 * index / records.len()) as u8);
        }
        (reading, games)
    }
}
