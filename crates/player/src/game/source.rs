//! Where a board came from, and which games are compared with each other.

use std::fmt;
use std::str::FromStr;

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::replays::Mode;
use ninesquare_engine::minesweeper::{
    CellId, Deal, Field, Game, Layout, Level, Logic, Rules, Size,
};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::storage::json::ReadError;

/// How the name of a category under No luck ends.
const NO_LUCK: &str = "/no-luck";

/// Where a board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Dealt at the first click.
    Dealt {
        /// Its size and mines.
        level: Level,
        /// What the first click promises.
        deal: Deal,
        /// What a no-guess board must need; `None` for any.
        logic: Option<Logic>,
        /// What decides a guess.
        rules: Rules,
    },
    /// From a link, a file or a review.
    Fixed,
    /// The board of a day.
    Daily(Date),
}

/// Games that share one set of records. Its text is its name in stored data: `expert/no-guess`,
/// `expert/no-guess/deep`, `20x12x40/classic`, `fixed`, `daily`, `imported/30x16x99` or
/// `imported/30x16x99/no-guess`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum Category {
    /// One level on one deal.
    Dealt {
        /// Its size and mines.
        level: Level,
        /// What the first click promises.
        deal: Deal,
        /// What a no-guess board must need; `None` for any.
        logic: Option<Logic>,
        /// What decides a guess.
        rules: Rules,
    },
    /// Every fixed board.
    Fixed,
    /// Every daily board.
    Daily,
    /// Other programs' games of one size, mine count and mode. Each is on a fixed board.
    Imported(Field, Mode),
}

impl Source {
    /// A level on a deal. Only a no-guess board has a level of logic.
    pub fn dealt(level: Level, deal: Deal, logic: Option<Logic>) -> Source {
        let logic = logic.filter(|_| deal == Deal::NoGuess);
        Source::Dealt { level, deal, logic, rules: Rules::Standard }
    }

    /// The same under other rules. Only a board that is dealt can have any but the standard ones.
    pub fn under(mut self, other: Rules) -> Source {
        if let Source::Dealt { rules, .. } = &mut self {
            *rules = other;
        }
        self
    }

    /// All that a replay's link tells of where its board came from.
    pub fn of_replay(game: &Game, rules: Rules) -> Source {
        let (size, mines) = (game.size(), game.layout().map_or(0, Layout::mine_count));
        match Field::new(size.width(), size.height(), mines, Deal::Classic) {
            Ok(field) if rules != Rules::Standard => {
                Source::dealt(Level::Custom(field), Deal::Classic, None).under(rules)
            }
            _ => Source::Fixed,
        }
    }

    /// What decides a guess.
    pub fn rules(self) -> Rules {
        if let Source::Dealt { rules, .. } = self { rules } else { Rules::Standard }
    }

    /// The games that this one is compared with.
    pub fn category(self) -> Category {
        match self {
            Source::Dealt { level, deal, logic, rules } => {
                Category::Dealt { level, deal, logic, rules }
            }
            Source::Fixed => Category::Fixed,
            Source::Daily(_) => Category::Daily,
        }
    }

    /// The day, of a daily board.
    pub fn date(self) -> Option<Date> {
        if let Source::Daily(date) = self { Some(date) } else { None }
    }

    /// Whether each new game has new mines.
    pub fn is_dealt(self) -> bool {
        matches!(self, Source::Dealt { .. })
    }

    pub(crate) fn from_fields(category: Category, date: Option<Date>) -> Result<Source, ReadError> {
        Ok(match category {
            Category::Dealt { level, deal, logic, rules } => {
                Source::Dealt { level, deal, logic, rules }
            }
            Category::Fixed | Category::Imported(..) => Source::Fixed,
            Category::Daily => Source::Daily(date.ok_or(ReadError::field("date"))?),
        })
    }

    /// Checks that a stored board is of this source's kind. `mines` is `None` until they are laid.
    pub(crate) fn check(
        self,
        size: Size,
        mines: Option<usize>,
        start: Option<CellId>,
    ) -> Result<(), ReadError> {
        let fits = match self {
            Source::Dealt { level, .. } => {
                level.size() == size
                    && level.mines().zip(mines).is_none_or(|(due, laid)| due == laid)
            }
            Source::Fixed | Source::Daily(_) => mines.is_some(),
        };
        let has_its_start = start.map_or(self.date().is_none(), |it| it.index() < size.area());
        match (fits, has_its_start) {
            (false, _) => Err(ReadError::field("source")),
            (_, false) => Err(ReadError::field("start")),
            _ => Ok(()),
        }
    }
}

impl Category {
    /// The next level up, for a player with this many wins here, once those are a few.
    pub fn step_up(self, wins: u32) -> Option<Category> {
        let Category::Dealt { level, deal, logic, rules } = self else { return None };
        let level = match level {
            Level::Beginner => Level::Intermediate,
            Level::Intermediate | Level::Wide => Level::Expert,
            Level::Expert | Level::Custom(_) => return None,
        };
        (wins >= 3).then_some(Category::Dealt { level, deal, logic, rules })
    }
}

impl fmt::Display for Category {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Category::Dealt { level, deal, logic, rules } => {
                match level {
                    Level::Custom(field) => write!(out, "{field}/{}", deal.key())?,
                    named => write!(out, "{}/{}", named.key(), deal.key())?,
                }
                logic.map_or(Ok(()), |logic| write!(out, "/{logic}"))?;
                out.write_str(if *rules == Rules::NoLuck { NO_LUCK } else { "" })
            }
            Category::Fixed => out.write_str("fixed"),
            Category::Daily => out.write_str("daily"),
            Category::Imported(field, Mode::Standard) => write!(out, "imported/{field}"),
            Category::Imported(field, mode) => write!(out, "imported/{field}/{}", mode.key()),
        }
    }
}

impl FromStr for Category {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Category, ReadError> {
        let dealt = || {
            let (text, rules) = match text.strip_suffix(NO_LUCK) {
                Some(text) => (text, Rules::NoLuck),
                None => (text, Rules::Standard),
            };
            let (level, deal) = text.split_once('/')?;
            let (deal, logic) = match deal.strip_prefix("no-guess/") {
                Some(logic) => (Deal::NoGuess.key(), Some(logic.parse().ok()?)),
                None => (deal, None),
            };
            let named = Level::NAMED.into_iter().find(|named| named.key() == level);
            let level = named.or_else(|| level.parse().ok().map(Level::Custom))?;
            let deal = Deal::ALL.into_iter().find(|it| it.key() == deal)?;
            level.fits(deal).then_some(Category::Dealt { level, deal, logic, rules })
        };
        let imported = || {
            let rest = text.strip_prefix("imported/")?;
            let (field, mode) = rest.split_once('/').unwrap_or((rest, Mode::Standard.key()));
            let mode = Mode::ALL.into_iter().find(|it| it.key() == mode)?;
            Some(Category::Imported(field.parse().ok()?, mode))
        };
        match text {
            "fixed" => Ok(Category::Fixed),
            "daily" => Ok(Category::Daily),
            _ => imported().or_else(dealt).ok_or(ReadError::field("source")),
        }
    }
}
