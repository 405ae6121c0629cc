//! From an address to a route, or to the reason why it is none.

use super::{Route, opener_key, query::value};
use crate::app::input::form::{self, FormError};
use crate::engine::Date;
use crate::engine::minesweeper::formats::{BoardError, GameError, decode_board, decode_game};
use crate::engine::minesweeper::{CellId, Deal, Layout, Level};
use crate::engine::tictactoe::Opponent;

/// The longest query that is read. A 100 × 100 board takes under 1,700 characters.
pub const MAX_QUERY: usize = 16_000;

#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    NotFound,
    TooLong,
    /// Parameter `name` is none of `allowed`.
    Choice {
        name: &'static str,
        allowed: String,
    },
    Form(FormError),
    Board(BoardError),
    StartOffBoard {
        max: usize,
    },
    StartOnMine,
    Beat,
    Date,
    Replay(GameError),
}

impl Route {
    /// Reads a path (after the base), a query (without `?`) and a fragment (without `#`).
    pub fn parse(path: &str, query: &str, fragment: &str) -> Result<Route, LinkError> {
        if query.len() > MAX_QUERY {
            return Err(LinkError::TooLong);
        }
        Ok(match path.trim_end_matches("index.html").trim_matches('/') {
            "" => Route::Menu,
            "minesweeper" => return minesweeper(query),
            "minesweeper/daily" => {
                let date = value(query, "date").map(|text| Date::parse(text.trim()));
                Route::Daily(date.map(|date| date.ok_or(LinkError::Date)).transpose()?)
            }
            "minesweeper/custom" => Route::Custom,
            "minesweeper/review" => match value(query, "game") {
                Some(key) => Route::Recorded(key),
                None => Route::Replay {
                    game: decode_game(fragment).map_err(LinkError::Replay)?,
                    safe_start: value(query, "first").as_deref() != Some("guess"),
                },
            },
            "tic-tac-toe/single" => Route::SinglePlayer {
                opponent: choice(query, "level", &Opponent::ALL, Opponent::key)?,
                computer_first: choice(query, "first", &[false, true], opener_key)?,
            },
            "tic-tac-toe/two-player" => Route::TwoPlayer,
            "records" => Route::Records,
            "settings" => Route::Settings,
            "help" => Route::Help,
            _ => return Err(LinkError::NotFound),
        })
    }
}

fn minesweeper(query: &str) -> Result<Route, LinkError> {
    if let Some(board) = value(query, "board") {
        let layout = decode_board(board.trim()).map_err(LinkError::Board)?;
        let start = value(query, "start").map(|text| start(&layout, &text)).transpose()?;
        let beat = value(query, "beat").map(|text| form::whole(&text).ok_or(LinkError::Beat));
        return Ok(Route::Fixed { layout, start, beat_ms: beat.transpose()?.map(|ms| ms as u32) });
    }
    let deal = choice(query, "deal", &Deal::ALL, Deal::key)?;
    let typed = ["width", "height", "mines"].map(|name| value(query, name));
    let level = if typed.iter().any(Option::is_some) {
        let typed = typed.each_ref().map(|text| text.as_deref().unwrap_or_default());
        let field = form::read_field(typed, true, deal.unwrap_or_default());
        Level::Custom(field.map_err(LinkError::Form)?)
    } else {
        choice(query, "level", &Level::NAMED, Level::key)?.unwrap_or(Level::Beginner)
    };
    Ok(Route::Dealt { level, deal })
}

fn start(layout: &Layout, text: &str) -> Result<CellId, LinkError> {
    let size = layout.size();
    let cell = form::whole(text).and_then(|index| size.cell(index));
    let cell = cell.ok_or(LinkError::StartOffBoard { max: size.area() - 1 })?;
    if layout.is_mine(cell) { Err(LinkError::StartOnMine) } else { Ok(cell) }
}

fn choice<T: Copy>(
    query: &str,
    name: &'static str,
    all: &[T],
    key: fn(T) -> &'static str,
) -> Result<Option<T>, LinkError> {
    let Some(text) = value(query, name) else { return Ok(None) };
    let keys: Vec<&str> = all.iter().map(|&option| key(option)).collect();
    match keys.iter().position(|key| key.eq_ignore_ascii_case(text.trim())) {
        Some(found) => Ok(Some(all[found])),
        None => Err(LinkError::Choice { name, allowed: keys.join(", ") }),
    }
}
