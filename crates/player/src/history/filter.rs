//! Which games the logbook shows, and in what order. The address of Records holds it.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::{Deal, Rules, Score};
use strum::{IntoStaticStr, VariantArray};

use crate::address::{LinkError, Params, Query, QueryBuilder, luck_key};
use crate::history::entry::{Entry, LevelName, Origin};
use crate::history::record::{Ending, RecordKey};
use crate::input::form;

/// A figure to sort by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Figure {
    /// The shortest first.
    Time,
    /// The highest first.
    #[strum(serialize = "3bv")]
    Bbbv,
    /// 3BV/s, the highest first.
    Speed,
    /// The highest first.
    Efficiency,
    /// The fewest first.
    Clicks,
}

impl Figure {
    /// In milliseconds, hundredths of 3BV a second, percent, or as a count.
    pub fn of(self, score: Score) -> Option<u32> {
        match self {
            Figure::Time => Some(score.time_ms),
            Figure::Bbbv => Some(score.bbbv),
            Figure::Speed => score.speed_hundredths(),
            Figure::Efficiency => score.efficiency_percent(),
            Figure::Clicks => Some(score.clicks),
        }
    }
}

/// What is `None` may be anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    level: Option<LevelName>,
    deal: Option<Deal>,
    rules: Option<Rules>,
    ending: Option<Ending>,
    is_assisted: Option<bool>,
    origin: Option<Origin>,
    /// The first and the last day, in the player's time zone.
    days: [Option<Date>; 2],
    /// The least and the most.
    bbbv: [Option<u32>; 2],
    /// `None` for the newest first.
    pub sort: Option<Figure>,
    /// Whether that order is turned round.
    pub is_reversed: bool,
}

const DAYS: [&str; 2] = ["from", "to"];
const BBBV: [&str; 2] = ["min3bv", "max3bv"];

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

impl Params for Filter {
    fn read(query: Query) -> Result<Filter, LinkError> {
        let day = |name| query.get(name).map(|it| it.parse().or(Err(LinkError::Day { name })));
        let whole = |name| {
            let number = |text: String| u32::try_from(form::whole(&text)?).ok();
            query.get(name).map(|text| number(text).ok_or(LinkError::Whole { name }))
        };
        let endings = [Ending::Won, Ending::Lost, Ending::Abandoned];
        Ok(Filter {
            level: query.choice("level", LevelName::VARIANTS, <&str>::from)?,
            deal: query.choice("deal", &Deal::ALL, Deal::key)?,
            rules: query.choice("luck", &[Rules::Standard, Rules::NoLuck], luck_key)?,
            ending: query.choice("outcome", &endings, <&str>::from)?,
            is_assisted: query.choice("help", &[true, false], yes_or_no)?,
            origin: query.choice("source", Origin::VARIANTS, <&str>::from)?,
            days: [day(DAYS[0]).transpose()?, day(DAYS[1]).transpose()?],
            bbbv: [whole(BBBV[0]).transpose()?, whole(BBBV[1]).transpose()?],
            sort: query.choice("sort", Figure::VARIANTS, <&str>::from)?,
            is_reversed: query.choice("reverse", &[true, false], yes_or_no)?.unwrap_or(false),
        })
    }

    fn write(&self, query: &mut QueryBuilder) {
        query.add("level", self.level.map(<&str>::from));
        query.add("deal", self.deal.map(Deal::key));
        query.add("luck", self.rules.map(luck_key));
        query.add("outcome", self.ending.map(<&str>::from));
        query.add("help", self.is_assisted.map(yes_or_no));
        query.add("source", self.origin.map(<&str>::from));
        for end in 0..2 {
            query.add(DAYS[end], self.days[end]);
            query.add(BBBV[end], self.bbbv[end]);
        }
        query.add("sort", self.sort.map(<&str>::from));
        query.add("reverse", self.is_reversed.then_some(yes_or_no(true)));
    }
}

impl Filter {
    /// What follows the path in its address.
    pub fn to_query(self) -> String {
        let mut query = QueryBuilder::default();
        self.write(&mut query);
        query.finish()
    }

    /// The value of one of its parameters; empty for any.
    pub fn value(self, name: &str) -> String {
        Query::new(&self.to_query(), "").ok().and_then(|query| query.get(name)).unwrap_or_default()
    }

    /// The same with another value of one parameter.
    pub fn with(self, name: &str, value: &str) -> Result<Filter, LinkError> {
        let mut changed = QueryBuilder::default();
        changed.add(name, Some(value.trim()).filter(|value| !value.is_empty()));
        let (others, changed) = (Query::new(&self.to_query(), "")?.without(name), changed.finish());
        Filter::read(Query::new(&others, changed.trim_start_matches('?'))?)
    }

    /// Every game, in the same order.
    pub fn cleared(self) -> Filter {
        Filter { sort: self.sort, is_reversed: self.is_reversed, ..Filter::default() }
    }

    /// The same games, newest first.
    pub fn unsorted(self) -> Filter {
        Filter { sort: None, is_reversed: false, ..self }
    }

    /// Whether it may leave a game out.
    pub fn is_narrow(self) -> bool {
        self != self.cleared()
    }

    /// The games that it shows. `midnight` tells when the day so many days after a date begins.
    pub fn select(self, entries: &[Entry], midnight: fn(Date, u8) -> u64) -> Vec<Entry> {
        let times = self.days[0].map_or(0, |day| midnight(day, 0))
            ..self.days[1].map_or(u64::MAX, |day| midnight(day, 1));
        let bbbv = self.bbbv[0].unwrap_or(0)..=self.bbbv[1].unwrap_or(u32::MAX);
        let accepts = |entry: &&Entry| {
            self.level.is_none_or(|it| it == entry.level)
                && self.deal.is_none_or(|it| Some(it) == entry.deal())
                && self.rules.is_none_or(|it| it == entry.rules())
                && self.ending.is_none_or(|it| it == entry.ending)
                && self.is_assisted.is_none_or(|it| it == entry.is_assisted)
                && self.origin.is_none_or(|it| it == entry.origin())
                && times.contains(&entry.ended_at)
                && bbbv.contains(&entry.score.bbbv)
        };
        entries.iter().filter(accepts).copied().collect()
    }

    /// Whether a game that it shows belongs in the charts. Help keeps one out, unless it is asked for.
    pub fn charts(self, entry: &Entry) -> bool {
        entry.counts || self.is_assisted == Some(true)
    }

    /// The first `count` in its order, of entries that have the newest first. By any figure, wins
    /// come before other games, and a game that has no such figure after those that have.
    pub fn first(self, entries: &[Entry], count: usize) -> Vec<RecordKey> {
        let rank = |(place, entry): (u32, &Entry)| {
            let Some(figure) = self.sort else {
                return (0, if self.is_reversed { !place } else { place }, place);
            };
            let rises = matches!(figure, Figure::Time | Figure::Clicks) != self.is_reversed;
            let value = figure.of(entry.score).map(|value| if rises { value } else { !value });
            let group = 2 * u8::from(entry.ending != Ending::Won) + u8::from(value.is_none());
            (group, value.unwrap_or(0), place)
        };
        let mut ranks: Vec<_> = (0..).zip(entries).map(rank).collect();
        if count < ranks.len() {
            ranks.select_nth_unstable(count);
            ranks.truncate(count);
        }
        ranks.sort_unstable();
        ranks.into_iter().map(|(.., place)| entries[place as usize].key).collect()
    }
}
