//! How the games of one category have gone over time, and how much of that was luck.

use ninesquare_engine::minesweeper::{Deal, Luck, Rules, Score, summarise};

use crate::game::source::Source;
use crate::game::start;
use crate::history::entry::Entry;
use crate::history::record::{Ending, Record, RecordKey};
use crate::trainer::study::affordable_moves;

/// How many wins the rolling averages are of.
pub const ROLLING_WINS: usize = 10;
/// How many games the rolling win rate is of.
pub const ROLLING_GAMES: usize = 50;
/// About the most dots, and the most corners of a line, that a chart can tell apart.
const MAX_DOTS: usize = 300;
const MAX_CORNERS: u64 = 120;

/// When a game ended, a figure, and the game. An average has the last of its games.
pub type Point = (u64, u32, RecordKey);

/// One figure over time, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// Single games: all of them, or an even sample.
    pub dots: Vec<Point>,
    /// The rolling average.
    pub line: Vec<Point>,
}

/// Some games of one category, over time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trends {
    /// When the first and the last of them ended.
    pub span: (u64, u64),
    /// Whether any was won.
    pub has_wins: bool,
    /// Of wins, in milliseconds.
    pub time: Series,
    /// Of wins, in hundredths of 3BV a second.
    pub speed: Series,
    /// Of wins, in percent.
    pub efficiency: Series,
    /// In percent. It has no dots.
    pub win_rate: Series,
}

impl Trends {
    /// From games that have the newest first.
    pub fn of<'a>(entries: impl DoubleEndedIterator<Item = &'a Entry>) -> Trends {
        let mut games: Vec<&Entry> = entries.rev().collect();
        games.sort_by_key(|entry| entry.ended_at);
        let Some((first, last)) = games.first().zip(games.last()) else {
            return Trends::default();
        };
        let span = (first.ended_at, last.ended_at);
        let is_won = |entry: &Entry| entry.ending == Ending::Won;
        let of_wins = |figure: fn(Score) -> Option<u32>| {
            let wins = games.iter().filter(|entry| is_won(entry));
            let points = wins.filter_map(|win| Some((win.ended_at, figure(win.score)?, win.key)));
            Series::of(&Vec::from_iter(points), ROLLING_WINS, span)
        };
        let results = games.iter().map(|it| (it.ended_at, 100 * u32::from(is_won(it)), it.key));
        let win_rate = Series::of(&Vec::from_iter(results), ROLLING_GAMES, span);
        Trends {
            span,
            has_wins: games.iter().any(|entry| is_won(entry)),
            time: of_wins(|score| Some(score.time_ms)),
            speed: of_wins(Score::speed_hundredths),
            efficiency: of_wins(Score::efficiency_percent),
            win_rate: Series { dots: Vec::new(), ..win_rate },
        }
    }
}

impl Series {
    fn of(points: &[Point], window: usize, (from, to): (u64, u64)) -> Series {
        let mean = |last: usize| {
            let values = &points[(last + 1).saturating_sub(window)..=last];
            let sum: u64 = values.iter().map(|point| u64::from(point.1)).sum();
            let count = values.len() as u64;
            (points[last].0, ((sum + count / 2) / count) as u32, points[last].2)
        };
        // One sitting is one place on an axis of weeks, where the line shows how it ended.
        let place = |at: usize| Some((points.get(at)?.0 - from) * MAX_CORNERS / (to - from).max(1));
        let corners = (0..points.len()).filter(|&at| place(at) != place(at + 1));
        let step = points.len().div_ceil(MAX_DOTS).max(1);
        Series {
            dots: points.iter().step_by(step).copied().collect(),
            line: corners.map(mean).collect(),
        }
    }
}

/// The luck of a game that can tell skill from luck: one that was dealt here at random, and played
/// with no help. Imported games can't, since players keep the replays of those that went well.
pub fn luck(record: &Record) -> Option<Luck> {
    let is_random = matches!(record.source, Source::Dealt { deal, rules: Rules::Standard, .. } if deal != Deal::NoGuess);
    let save = (is_random && record.assists.is_empty()).then(|| record.to_save().ok())??;
    // Part of a game has no luck to tell, since it has no result.
    let is_affordable = affordable_moves(&save.game) == save.game.moves().len();
    is_affordable.then(|| summarise(&save.game, start::promise(save.start)).luck)
}
