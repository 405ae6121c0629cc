//! The records of one category, kept up to date game by game.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use ninesquare_engine::Date;
use serde::{Deserialize, Serialize};

use crate::game::id::GameId;
use crate::game::source::Category;
use crate::history::record::{Ending, Record, RecordKey};

const BEST_TIMES: usize = 5;
/// How many wins in a row each mean time is of.
pub const MEANS: [usize; 3] = [5, 12, 100];
/// A stored summary of another version, or with a wrong checksum, is rebuilt from the games.
const VERSION: u8 = 5;

/// A figure, and the game that set it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// Milliseconds, hundredths of 3BV a second, or percent.
    pub value: u32,
    /// When the game ended.
    pub ended_at: u64,
    /// The game.
    pub key: RecordKey,
}

/// The records that one game holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    /// The fastest win.
    pub time: bool,
    /// The highest 3BV/s.
    pub speed: bool,
    /// The highest efficiency.
    pub efficiency: bool,
    /// The fastest win at its 3BV.
    pub at_bbbv: bool,
    /// For each of [`MEANS`], the best mean if that ended with it.
    pub means: [Option<u32>; 3],
}

/// The first attempt at a day's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    /// How it ended.
    pub ending: Ending,
    /// How long it took.
    pub time_ms: u32,
    /// Whether it had help.
    pub assisted: bool,
    /// Which game it was.
    pub id: GameId,
}

impl Day {
    fn keeps_streak(&self) -> bool {
        self.ending == Ending::Won && !self.assisted
    }
}

/// Assisted games, and later attempts at a day's board, are in none of the counts or bests but
/// `games`, `assisted`, `avoidable` and `judged`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// All its games.
    pub games: u32,
    /// The games that count.
    pub played: u32,
    /// Those of them that were won.
    pub won: u32,
    /// The wins since the last game that was not one.
    pub streak: u32,
    /// The most wins in a row.
    pub best_streak: u32,
    /// The games that had help.
    pub assisted: u32,
    /// The fastest wins, fastest first.
    pub best_times: Vec<Best>,
    /// The highest 3BV/s of a win.
    pub best_speed: Option<Best>,
    /// The highest efficiency of a win.
    pub best_efficiency: Option<Best>,
    /// The fastest wins without a flag, fastest first.
    pub best_flagless: Vec<Best>,
    /// The fastest win at each 3BV that has one, by 3BV.
    pub best_by_bbbv: Vec<(u32, Best)>,
    /// For each of [`MEANS`], the lowest mean time, with the last of its wins.
    pub best_means: [Option<Best>; 3],
    /// The times of the latest wins, oldest first.
    latest_times: Vec<u32>,
    /// The losses that could have been avoided.
    pub avoidable: u32,
    /// The losses that have a verdict.
    pub judged: u32,
    /// By [`Date::number`], in order.
    days: Vec<(u32, Day)>,
    last_order: u64,
}

impl Summary {
    /// Sums up the games of `category` in a list that has the newest first.
    pub fn of(category: Category, records: &[Record]) -> Summary {
        let mut summary = Summary::default();
        for record in records.iter().rev().filter(|it| it.category() == category) {
            summary.add(record);
        }
        summary
    }

    /// Whether `record` comes after every game so far. Streaks and first attempts depend on the
    /// order, so only such a game can simply be added.
    pub fn is_followed_by(&self, record: &Record) -> bool {
        record.key.order > self.last_order
    }

    /// The place in the history of its latest game.
    pub fn last_order(&self) -> u64 {
        self.last_order
    }

    /// Counts the next game.
    pub fn add(&mut self, record: &Record) {
        self.last_order = record.key.order;
        self.games += 1;
        self.judge(record);
        if !record.is_early() {
            self.note_first_attempt(record);
        }
        self.assisted += u32::from(!record.assists.is_empty());
        if !self.counts(record) {
            return;
        }
        self.played += 1;
        if record.ending == Ending::Won {
            self.add_win(record);
        } else {
            self.streak = 0;
        }
    }

    /// Whether a game that it has summed up counts for the records. Every board but a day's is new.
    pub(crate) fn counts(&self, record: &Record) -> bool {
        let is_first = |date| self.day(date).is_some_and(|day| day.id == record.key.id);
        !record.is_early() && record.source.date().is_none_or(is_first) && record.assists.is_empty()
    }

    /// The mean time of the latest `wins` wins, if there are as many.
    pub fn mean(&self, wins: usize) -> Option<u32> {
        let times = &self.latest_times[self.latest_times.len().checked_sub(wins)?..];
        Some(times.iter().map(|&ms| u64::from(ms)).sum::<u64>().checked_div(wins as u64)? as u32)
    }

    /// Of equal figures the earlier keeps its place.
    fn add_win(&mut self, record: &Record) {
        self.won += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        let figure = |value| Best { value, ended_at: record.ended_at, key: record.key };
        let time = figure(record.score.time_ms);
        let rank = |times: &mut Vec<Best>, belongs: fn(&Record) -> bool| {
            let place = times.partition_point(|best| best.value <= time.value);
            if place < BEST_TIMES && belongs(record) {
                times.insert(place, time);
                times.truncate(BEST_TIMES);
            }
        };
        rank(&mut self.best_times, |_| true);
        rank(&mut self.best_flagless, Record::is_flagless);
        for (best, value) in [
            (&mut self.best_speed, record.score.speed_hundredths()),
            (&mut self.best_efficiency, record.score.efficiency_percent()),
        ] {
            if value > best.map(|best| best.value) {
                *best = value.map(figure);
            }
        }
        let bests = &mut self.best_by_bbbv;
        match bests.binary_search_by_key(&record.score.bbbv, |best| best.0) {
            Ok(place) if time.value < bests[place].1.value => bests[place].1 = time,
            Ok(_) => {}
            Err(place) => bests.insert(place, (record.score.bbbv, time)),
        }
        if self.latest_times.len() == MEANS[2] {
            self.latest_times.remove(0);
        }
        self.latest_times.push(time.value);
        for (place, wins) in MEANS.into_iter().enumerate() {
            let (mean, best) = (self.mean(wins), &mut self.best_means[place]);
            if let Some(mean) = mean.filter(|&mean| best.is_none_or(|best| mean < best.value)) {
                *best = Some(figure(mean));
            }
        }
    }

    /// Counts the verdict on a loss, which may come after the game was added.
    pub fn judge(&mut self, record: &Record) {
        if let (Ending::Lost, Some(avoidable)) = (record.ending, record.avoidable) {
            self.judged += 1;
            self.avoidable += u32::from(avoidable);
        }
    }

    fn note_first_attempt(&mut self, record: &Record) {
        let Some(date) = record.source.date() else { return };
        let Err(place) = self.find(date.number()) else { return };
        let Record { ending, score, assists, key, .. } = *record;
        let day = Day { ending, time_ms: score.time_ms, assisted: !assists.is_empty(), id: key.id };
        self.days.insert(place, (date.number(), day));
    }

    fn find(&self, number: u32) -> Result<usize, usize> {
        self.days.binary_search_by_key(&number, |day| day.0)
    }

    /// The first attempt at the board of `date`.
    pub fn day(&self, date: Date) -> Option<Day> {
        Some(self.days[self.find(date.number()).ok()?].1)
    }

    /// The days in a row that were won unassisted, up to today, or up to yesterday while today's
    /// board is still to play. Yesterday is passed over while its first attempt is under way.
    pub fn daily_streak(&self, today: Date, is_yesterday_open: bool) -> u32 {
        let today = today.number();
        let is_waiting =
            |&number: &u32| is_yesterday_open && number + 1 == today && self.find(number).is_err();
        let end = today + u32::from(self.find(today).is_ok());
        let was_won =
            |&number: &u32| self.find(number).is_ok_and(|at| self.days[at].1.keeps_streak());
        (0..end).rev().filter(|number| !is_waiting(number)).take_while(was_won).count() as u32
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

    /// The records that a game holds.
    pub fn bests(&self, id: GameId) -> Bests {
        let holds = |best: Option<&Best>| best.is_some_and(|best| best.key.id == id);
        Bests {
            time: holds(self.best_times.first()),
            speed: holds(self.best_speed.as_ref()),
            efficiency: holds(self.best_efficiency.as_ref()),
            at_bbbv: self.best_by_bbbv.iter().any(|(_, best)| best.key.id == id),
            means: self.best_means.map(|best| Some(best.filter(|it| it.key.id == id)?.value)),
        }
    }

    /// The summary as the database keeps it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_allocvec(self).unwrap_or_default();
        [&checksum(&body)[..], &body].concat()
    }

    /// Reads [`Summary::to_bytes`], unless they are damaged or of another version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Summary> {
        let (sum, body) = bytes.split_first_chunk()?;
        (*sum == checksum(body)).then(|| postcard::from_bytes(body).ok())?
    }
}

fn checksum(body: &[u8]) -> [u8; 4] {
    let crc = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    crc.checksum(&[&[VERSION], body].concat()).to_le_bytes()
}
