//! Every page, with its parameters and its path.
//!
//! The list below is the one place where a path is written. Links are built and read from it, the
//! app's routes name its pages, and `scripts/build` reads it for the files that a direct load needs.

use std::str::FromStr;

use ninesquare_engine::tictactoe::{self, ultimate};

use super::analysis::AnalysisParams;
use super::duels::{HuntParams, RaceParams};
use super::params::{DailyParams, GameParams, Params, ReviewParams, SinglePlayerParams};
use super::query::{LinkError, Query, QueryBuilder};
use super::tictactoe::{LinkParams, UltimateParams};
use super::trainer::{LearnParams, PuzzleParams};
use crate::settings::language::Language;

macro_rules! pages {
    ($($(#[$doc:meta])* $page:ident $(($params:ident: $type:ty))? = $path:literal,)*) => {
        /// A page and its parameters.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Address {
            $($(#[$doc])* $page $(($type))?,)*
        }

        /// A page, whatever its parameters.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Page {
            $($(#[$doc])* $page,)*
        }

        impl Page {
            /// Every page.
            pub const ALL: &[Page] = &[$(Page::$page),*];

            /// Its path, with no slash at either end.
            pub fn path(self) -> &'static str {
                match self {
                    $(Page::$page => $path,)*
                }
            }

            fn read(self, query: Query) -> Result<Address, LinkError> {
                Ok(match self {
                    $(Page::$page => Address::$page $((<$type>::read(query)?))?,)*
                })
            }
        }

        impl Address {
            /// Its page.
            pub fn page(&self) -> Page {
                match self {
                    $(Address::$page { .. } => Page::$page,)*
                }
            }

            fn write(&self, query: &mut QueryBuilder) {
                match self {
                    $(Address::$page $(($params))? => { $($params.write(query))? })*
                }
            }
        }
    };
}

pages! {
    /// The start menu.
    Menu = "",
    /// A game of Minesweeper.
    Minesweeper(params: GameParams) = "minesweeper",
    /// The form for a board of the player's own.
    Custom = "minesweeper/custom",
    /// A day's board.
    Daily(params: DailyParams) = "minesweeper/daily",
    /// The review of a game.
    Review(params: ReviewParams) = "minesweeper/review",
    /// The ways to train.
    Training = "minesweeper/training",
    /// The course, or one of its lessons.
    Learn(params: LearnParams) = "minesweeper/learn",
    /// Puzzles.
    Puzzles(params: PuzzleParams) = "minesweeper/puzzles",
    /// How well the player reads a board.
    Reading = "minesweeper/reading",
    /// The analysis board.
    Analysis(params: AnalysisParams) = "minesweeper/analysis",
    /// The ways for two to play Minesweeper.
    ForTwo = "minesweeper/two",
    /// Mine hunt.
    Hunt(params: HuntParams) = "minesweeper/hunt",
    /// A series of races by link.
    Race(params: RaceParams) = "minesweeper/race",
    /// Tic-tac-toe against the computer.
    SinglePlayer(params: SinglePlayerParams) = "tic-tac-toe/single",
    /// Tic-tac-toe for two at one device.
    TwoPlayer = "tic-tac-toe/two-player",
    /// Tic-tac-toe by link.
    PlainByLink(params: LinkParams<tictactoe::Game>) = "tic-tac-toe/link",
    /// Ultimate, against the computer or for two at one device.
    Ultimate(params: UltimateParams) = "tic-tac-toe/ultimate",
    /// Ultimate by link.
    UltimateByLink(params: LinkParams<ultimate::Game>) = "tic-tac-toe/ultimate/link",
    /// The records and the history.
    Records = "records",
    /// The settings.
    Settings = "settings",
    /// The rules and the controls.
    Help = "help",
}

impl Page {
    /// The page at a path below the base, which may have slashes at its ends.
    pub fn at(path: &str) -> Option<Page> {
        let path = path.trim_end_matches("index.html").trim_matches('/');
        Page::ALL.iter().copied().find(|page| page.path() == path)
    }
}

impl Address {
    /// The address as text, with `lang` if a language is given.
    pub fn to_link(&self, language: Option<Language>) -> String {
        let mut query = QueryBuilder::default();
        self.write(&mut query);
        query.add("lang", language.map(<&str>::from));
        self.page().path().to_owned() + &query.finish()
    }
}

/// Reads what follows the base path.
impl FromStr for Address {
    type Err = LinkError;

    fn from_str(link: &str) -> Result<Address, LinkError> {
        let (rest, fragment) = link.split_once('#').unwrap_or((link, ""));
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let query = Query::new(query, fragment)?;
        Page::at(path).ok_or(LinkError::NotFound)?.read(query)
    }
}
