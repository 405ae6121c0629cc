//! Every page's address, and its typed parameters. All addresses are relative to the base path.

mod analysis;
mod build;
mod duels;
mod pages;
mod params;
pub mod place;
mod query;
mod tictactoe;
mod trainer;

pub use analysis::AnalysisParams;
pub use duels::{HuntParams, RaceParams};
pub use pages::{Address, Page};
pub(crate) use params::luck_key;
pub use params::{BoardParams, DailyParams, GameParams, Params, ReviewParams, SinglePlayerParams};
pub(crate) use query::QueryBuilder;
pub use query::{LinkError, MAX_QUERY, Query, sealed};
pub use tictactoe::{LinkParams, UltimateParams};
pub use trainer::{LearnParams, PuzzleParams};
