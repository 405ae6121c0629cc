//! The records of one category, kept up to date game by game.

use serde::{Deserialize, Serialize};

use super::record::Entry;
use super::{Category, Outcome, Source};
use crate::engine::Date;

fn checksum(version: u8, body: &[u8]) -> [u8; 4] {
    let crc = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    crc.checksum(&[&[version], body].concat()).to_le_bytes()
}

const BEST_TIMES: usize = 5;
const RECENT_TIMES: usize = 50;
/// A stored summary of another version, or with a wrong checksum, is rebuilt from the games.
const VERSION: u8 = 1;

/// A figure, and the game that set it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// Milliseconds, hundredths of 3BV a second, or percent.
    pub value: u32,
    pub ended_at: u64,
    pub key: String,
}

/// The records that one game holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub time: bool,
    pub speed: bool,
    pub efficiency: bool,
}

/// The first attempt at a day's board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub outcome: Outcome,
    pub time_ms: u32,
    pub assisted: bool,
    pub key: String,
}

impl Day {
    fn keeps_streak(&self) -> bool {
        self.outcome == Outcome::Won && !self.assisted
    }
}

/// Assisted games, and later attempts at a day's board, are in none of the counts or bests but
/// `assisted`, `avoidable` and `judged`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    #[serde(skip)]
    pub category: Category,
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub assisted: u32,
    /// The fastest wins, fastest first.
    pub best_times: Vec<Best>,
    pub best_speed: Option<Best>,
    pub best_efficiency: Option<Best>,
    /// The last winning times, oldest first.
    pub recent: Vec<Best>,
    pub avoidable: u32,
    /// The losses that have a verdict.
    pub judged: u32,
    /// By [`Date::number`], in order.
    days: Vec<(u32, Day)>,
    last_ended_at: u64,
}

impl Summary {
    /// Sums up the games of `category` in a list that is in key order.
    pub(super) fn of(category: Category, entries: &[Entry]) -> Summary {
        let mut summary = Summary { category, ..Summary::default() };
        for entry in entries.iter().rev().filter(|entry| entry.category() == category) {
            summary.add(entry);
        }
        summary
    }

    /// Whether `entry` ended after every game so far. Streaks and first attempts depend on the
    /// order, so only such a game can simply be added.
    pub(super) fn is_followed_by(&self, entry: &Entry) -> bool {
        entry.ended_at > self.last_ended_at
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        self.last_ended_at = entry.ended_at;
        self.judge(entry);
        self.assisted += u32::from(entry.assisted);
        if !self.is_first_attempt(entry) || entry.assisted {
            return;
        }
        self.played += 1;
        if entry.outcome != Outcome::Won {
            self.streak = 0;
            return;
        }
        self.won += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);

        // Of equal figures the earlier keeps its place.
        let figure = |value| Best { value, ended_at: entry.ended_at, key: entry.key() };
        let time = figure(entry.score.time_ms);
        let place = self.best_times.partition_point(|best| best.value <= time.value);
        self.best_times.insert(place, time.clone());
        self.best_times.truncate(BEST_TIMES);
        if self.recent.len() >= RECENT_TIMES {
            self.recent.remove(0);
        }
        self.recent.push(time);
        for (best, value) in [
            (&mut self.best_speed, entry.score.speed_hundredths()),
            (&mut self.best_efficiency, entry.score.efficiency_percent()),
        ] {
            if value > best.as_ref().map(|best| best.value) {
                *best = value.map(figure);
            }
        }
    }

    /// Counts the verdict on a loss, which may come after the game was added.
    pub(super) fn judge(&mut self, entry: &Entry) {
        if let (Outcome::Lost, Some(avoidable)) = (entry.outcome, entry.avoidable) {
            self.judged += 1;
            self.avoidable += u32::from(avoidable);
        }
    }

    /// Notes a first attempt at a day's board. Every other board is new.
    fn is_first_attempt(&mut self, entry: &Entry) -> bool {
        let Source::Daily { date, .. } = entry.source else { return true };
        let Err(place) = self.find(date.number()) else { return false };
        let Entry { outcome, assisted, score, .. } = *entry;
        let day = Day { outcome, time_ms: score.time_ms, assisted, key: entry.key() };
        self.days.insert(place, (date.number(), day));
        true
    }

    fn find(&self, number: u32) -> Result<usize, usize> {
        self.days.binary_search_by_key(&number, |day| day.0)
    }

    /// The first attempt at the board of `date`.
    pub fn day(&self, date: Date) -> Option<Day> {
        Some(self.days[self.find(date.number()).ok()?].1.clone())
    }

    /// The days in a row that were won unassisted, up to today, or up to yesterday while today's
    /// board is still to play.
    pub fn daily_streak(&self, today: Date) -> u32 {
        let today = today.number();
        let end = today + u32::from(self.find(today).is_ok());

        let was_won =
            |&number: &u32| self.find(number).is_ok_and(|at| self.days[at].1.keeps_streak());
        (0..end).rev().take_while(was_won).count() as u32
    }

    /// The most days in a row that were won unassisted.
    pub fn best_daily_streak(&self) -> u32 {
        let (mut best, mut run, mut next) = (0, 0, 0);
        for (number, _) in self.days.iter().filter(|(_, day)| day.keeps_streak()) {
            run = if *number == next { run + 1 } else { 1 };
            (best, next) = (best.max(run), number + 1);
        }
        best
    }

    /// The records that the game with this key holds. Fixed boards differ too much to have any.
    pub(super) fn bests(&self, key: &str) -> Bests {
        let holds = |best: Option<&Best>| {
            self.category != Category::Fixed && best.is_some_and(|best| best.key == key)
        };
        Bests {
            time: holds(self.best_times.first()),
            speed: holds(self.best_speed.as_ref()),
            efficiency: holds(self.best_efficiency.as_ref()),
        }
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let body = postcard::to_allocvec(self).unwrap_or_default();
        [&checksum(VERSION, &body)[..], &body].concat()
    }

    pub(super) fn read(category: Category, bytes: &[u8]) -> Option<Summary> {
        let is_intact = |(sum, body): &(&[u8; 4], &[u8])| **sum == checksum(VERSION, body);
        let summary = postcard::from_bytes(bytes.split_first_chunk().filter(is_intact)?.1).ok()?;
        Some(Summary { category, ..summary })
    }
}
