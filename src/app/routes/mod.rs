//! Every route, and its address. All addresses are relative to the base path.

mod parse;
mod query;
#[cfg(test)]
mod tests;

pub use parse::{LinkError, MAX_QUERY};
pub use query::language;

use super::store::{Save, Source};
use crate::engine::Date;
use crate::engine::minesweeper::formats::{encode_board, encode_game};
use crate::engine::minesweeper::{Action, CellId, Deal, Game, Layout, Level, Move};
use crate::engine::tictactoe::Opponent;

/// A scene and its parameters. A parameter that is `None` follows the player's settings.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Menu,
    Dealt {
        level: Level,
        deal: Option<Deal>,
    },
    /// A known layout, perhaps with someone's time to beat.
    Fixed {
        layout: Layout,
        start: Option<CellId>,
        beat_ms: Option<u32>,
    },
    Daily(Option<Date>),
    Custom,
    /// The review of a game that the link holds. `safe_start`: its first click was promised safe.
    Replay {
        game: Game,
        safe_start: bool,
    },
    /// The review of a game in this device's history, by its key.
    Recorded(String),
    SinglePlayer {
        opponent: Option<Opponent>,
        computer_first: Option<bool>,
    },
    TwoPlayer,
    Records,
    Settings,
    Help,
}

impl Route {
    /// Where a saved game is continued.
    pub fn of_save(save: &Save) -> Option<Route> {
        Some(match save.source {
            Source::Dealt { level, deal } => Route::Dealt { level, deal: Some(deal) },
            Source::Daily { date, .. } => Route::Daily(Some(date)),
            Source::Fixed { start } => {
                Route::Fixed { layout: save.game.layout()?.clone(), start, beat_ms: None }
            }
        })
    }

    /// Where tic-tac-toe is played against `opponent`, or with `None` by two players.
    pub fn of_noughts(opponent: Option<Opponent>, computer_first: bool) -> Route {
        match opponent {
            Some(_) => Route::SinglePlayer { opponent, computer_first: Some(computer_first) },
            None => Route::TwoPlayer,
        }
    }

    /// A game's board for someone else to play, from the cell where this game began.
    pub fn of_board(game: &Game, beat_ms: Option<u32>) -> Option<Route> {
        let layout = game.layout()?.clone();
        Some(Route::Fixed { layout, start: safe_first_cell(game), beat_ms })
    }

    /// The review of a game, held whole in the link.
    pub fn of_replay(game: Game, source: Source) -> Route {
        Route::Replay { safe_start: began_safely(&game, source), game }
    }

    /// The address, with `lang` if a language is given.
    pub fn address(&self, lang: Option<&str>) -> String {
        let mut query = query::Writer::default();
        let mut fragment = String::new();
        let path = match self {
            Route::Menu => "",
            Route::Dealt { level, deal } => {
                if let Level::Custom(field) = level {
                    query.add("width", Some(&field.size().width()));
                    query.add("height", Some(&field.size().height()));
                    query.add("mines", Some(&field.mines()));
                } else {
                    query.add("level", Some(&level.key()));
                }
                query.add("deal", deal.map(Deal::key).as_ref());
                "minesweeper"
            }
            Route::Fixed { layout, start, beat_ms } => {
                query.add("board", Some(&encode_board(layout)));
                query.add("start", start.map(CellId::index).as_ref());
                query.add("beat", beat_ms.as_ref());
                "minesweeper"
            }
            Route::Daily(date) => {
                query.add("date", date.as_ref());
                "minesweeper/daily"
            }
            Route::Custom => "minesweeper/custom",
            Route::Replay { game, safe_start } => {
                query.add("first", (!safe_start).then_some(&"guess"));
                fragment = format!("#{}", encode_game(game));
                "minesweeper/review"
            }
            Route::Recorded(key) => {
                query.add("game", Some(key));
                "minesweeper/review"
            }
            Route::SinglePlayer { opponent, computer_first } => {
                query.add("level", opponent.map(Opponent::key).as_ref());
                query.add("first", computer_first.map(opener_key).as_ref());
                "tic-tac-toe/single"
            }
            Route::TwoPlayer => "tic-tac-toe/two-player",
            Route::Records => "records",
            Route::Settings => "settings",
            Route::Help => "help",
        };
        query.add("lang", lang.as_ref());
        [path, &query.finish(), &fragment].concat()
    }
}

fn opener_key(computer_first: bool) -> &'static str {
    if computer_first { "computer" } else { "player" }
}

/// Whether a game's first cell was one that was promised to be safe.
pub fn began_safely(game: &Game, source: Source) -> bool {
    safe_first_cell(game).is_some_and(|first| match source {
        Source::Dealt { .. } => true,
        Source::Fixed { start } => start == Some(first),
        Source::Daily { start, .. } => start == first,
    })
}

/// The first cell that a game opened, unless it was a mine.
pub fn safe_first_cell(game: &Game) -> Option<CellId> {
    let mut replay = game.rewound(0);
    let opens = |step: &Move| !replay.apply(*step).is_empty() && step.action == Action::Open;
    let first = game.moves().iter().copied().find(opens)?.cell;
    (!game.layout()?.is_mine(first)).then_some(first)
}
