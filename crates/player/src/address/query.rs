//! The parameters of an address as texts, and why they may lead nowhere.

use ninesquare_engine::DateError;
use ninesquare_engine::minesweeper::formats::{BoardError, GameError, PositionError};
use ninesquare_engine::tictactoe;
use thiserror::Error;

use crate::input::form::FormError;
use crate::settings::language::Language;

/// Markdown drops these from the end of a link.
const ESCAPES: [(&str, &str); 2] = [("_", "%5F"), ("-", "%2D")];

/// The same link, ending in a letter or a digit.
pub fn sealed(link: String) -> String {
    let escape = |&(mark, escape): &(&str, &str)| Some([link.strip_suffix(mark)?, escape].concat());
    ESCAPES.iter().find_map(escape).unwrap_or(link)
}

/// A fragment as it was before it was [`sealed`]. A query needs no such step.
pub(super) fn unsealed(fragment: &str) -> String {
    // Half an escape is the end of a link that was cut, not a damaged one.
    let half = ["%", "%5", "%2"].iter().find_map(|half| fragment.strip_suffix(half));
    let fragment = half.unwrap_or(fragment);
    ESCAPES.iter().fold(fragment.to_owned(), |text, (mark, escape)| text.replace(escape, mark))
}

/// The longest query that is read. A 100 × 100 position takes 10,000 characters.
pub const MAX_QUERY: usize = 16_000;
/// A longer value is written in the fragment, which no server sees. GitHub Pages is reported to
/// refuse an address of more than about 7,300 characters.
const MAX_IN_QUERY: usize = 2_000;

/// Why an address leads to no page.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum LinkError {
    /// No page has its path.
    #[error("there is no such page")]
    NotFound,
    /// Its query is longer than [`MAX_QUERY`].
    #[error("the address is too long")]
    TooLong,
    /// A parameter has none of the values that it may.
    #[error("`{name}` must be one of: {allowed}")]
    Choice {
        /// The parameter.
        name: &'static str,
        /// Its values, with commas between.
        allowed: String,
    },
    /// `width`, `height` or `mines` is wrong.
    #[error(transparent)]
    Form(#[from] FormError),
    /// `board` is wrong.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// `start` is no cell of the board.
    #[error("`start` must be from 0 to {max}")]
    StartOffBoard {
        /// The last cell.
        max: usize,
    },
    /// A parameter of a drill is no cell of its position.
    #[error("`{name}` must be from 0 to {max}")]
    CellOffBoard {
        /// The parameter.
        name: &'static str,
        /// The last cell.
        max: usize,
    },
    /// `start` is a mine.
    #[error("`start` must be a safe cell")]
    StartOnMine,
    /// `beat` is no time.
    #[error("`beat` must be a whole number")]
    Beat,
    /// A parameter is no whole number.
    #[error("`{name}` must be a whole number")]
    Whole {
        /// The parameter.
        name: &'static str,
    },
    /// A parameter is no day.
    #[error("`{name}` must be a date, as YYYY-MM-DD")]
    Day {
        /// The parameter.
        name: &'static str,
    },
    /// `date` is no date.
    #[error(transparent)]
    Date(#[from] DateError),
    /// `position` is wrong.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The fragment is no replay.
    #[error(transparent)]
    Replay(#[from] GameError),
    /// `board` can't be shared out in Mine hunt.
    #[error("the number of mines must be odd")]
    EvenMines {
        /// How many it has.
        mines: usize,
    },
    /// The id of a game by link is not whole.
    #[error("the game's id is cut short")]
    IdCut,
    /// The fragment is no race.
    #[error(transparent)]
    Race(GameError),
    /// `moves` is no game of tic-tac-toe.
    #[error(transparent)]
    Moves(#[from] tictactoe::LinkError),
}

/// What follows the path in an address.
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    pairs: &'a str,
    /// What follows the `#`.
    pub fragment: &'a str,
}

impl<'a> Query<'a> {
    /// Takes a query and a fragment, each with or without its leading mark.
    pub fn new(query: &'a str, fragment: &'a str) -> Result<Query<'a>, LinkError> {
        let (pairs, fragment) = (query.trim_start_matches('?'), fragment.trim_start_matches('#'));
        // A replay, which has no `=`, has a limit of its own.
        let in_fragment = if fragment.contains('=') { fragment.len() } else { 0 };
        if pairs.len() + in_fragment > MAX_QUERY {
            Err(LinkError::TooLong)
        } else {
            Ok(Query { pairs, fragment })
        }
    }

    /// The first value of a parameter, in the query or else in the fragment, decoded and trimmed.
    pub fn get(self, name: &str) -> Option<String> {
        let parts = [self.pairs, self.fragment].into_iter().filter(|part| part.contains('='));
        let mut pairs = parts.flat_map(|part| form_urlencoded::parse(part.as_bytes()));
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.trim().to_owned())
    }

    /// The value of a parameter that must be the `key` of one of `all`, in any case.
    pub fn choice<T: Copy, Key: AsRef<str>>(
        self,
        name: &'static str,
        all: &[T],
        key: fn(T) -> Key,
    ) -> Result<Option<T>, LinkError> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let keys: Vec<String> = all.iter().map(|&option| key(option).as_ref().into()).collect();
        match keys.iter().position(|key| key.eq_ignore_ascii_case(&text)) {
            Some(found) => Ok(Some(all[found])),
            None => Err(LinkError::Choice { name, allowed: keys.join(", ") }),
        }
    }

    /// The language that the address asks for.
    pub fn language(self) -> Option<Language> {
        Language::from_tag(&self.get("lang")?)
    }

    /// The query and the fragment without one parameter, each with its mark if anything is left.
    pub fn without(self, name: &str) -> String {
        let kept = |part: &str| {
            let is_other = |pair: &&str| pair.split_once('=').is_none_or(|(key, _)| key != name);
            part.split('&').filter(is_other).collect::<Vec<&str>>().join("&")
        };
        QueryBuilder { pairs: kept(self.pairs), fragment: kept(self.fragment) }.finish()
    }
}

/// A query in the making.
#[derive(Default)]
pub struct QueryBuilder {
    pairs: String,
    /// What follows the `#`.
    pub fragment: String,
}

impl QueryBuilder {
    /// Adds a parameter, if it has a value.
    pub fn add(&mut self, name: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.add_text(name, &value.to_string());
        }
    }

    fn add_text(&mut self, name: &str, value: &str) {
        let part = if value.len() > MAX_IN_QUERY { &mut self.fragment } else { &mut self.pairs };
        form_urlencoded::Serializer::new(part).append_pair(name, value);
    }

    pub(crate) fn finish(self) -> String {
        let parts = [("?", self.pairs), ("#", self.fragment)].into_iter();
        parts
            .filter(|(_, part)| !part.is_empty())
            .map(|(mark, part)| [mark, &part].concat())
            .collect()
    }
}
