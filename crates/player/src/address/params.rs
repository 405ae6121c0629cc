//! The parameters of each page, and how they are read from an address and written to one.

use ninesquare_engine::Date;
use ninesquare_engine::minesweeper::formats::{
    decode_board, decode_game, encode_board, encode_game,
};
use ninesquare_engine::minesweeper::{CellId, Deal, Game, Layout, Level, Logic, Rules};
use ninesquare_engine::tictactoe::Opponent;

use super::query::{LinkError, Query, QueryBuilder, unsealed};
use crate::game::assist::{Assist, Assists};
use crate::game::id::GameId;
use crate::game::save::Challenge;
use crate::history::record::RecordKey;
use crate::input::form;

/// The parameters of one page. One that is `None` follows the player's settings.
pub trait Params: Sized {
    /// Reads them. Unknown ones are ignored.
    fn read(query: Query) -> Result<Self, LinkError>;
    /// Writes them.
    fn write(&self, query: &mut QueryBuilder);
}

/// For a page that has none.
impl Params for () {
    fn read(_: Query) -> Result<(), LinkError> {
        Ok(())
    }

    fn write(&self, _: &mut QueryBuilder) {}
}

/// Of `/minesweeper`.
#[derive(Clone, Debug, PartialEq)]
pub struct GameParams {
    /// The board.
    pub board: BoardParams,
    /// Which of the games in progress on such a board.
    pub game: Option<GameId>,
}

/// A board, as an address gives it.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardParams {
    /// One to deal at the first click.
    Dealt {
        /// Its size and mines.
        level: Level,
        /// What the first click promises.
        deal: Option<Deal>,
        /// What a no-guess board must need; `None` for any.
        logic: Option<Logic>,
        /// What decides a guess.
        rules: Rules,
    },
    /// A known layout.
    Fixed {
        /// The mines.
        layout: Layout,
        /// A safe cell to begin from.
        start: Option<CellId>,
        /// Someone's time to beat.
        challenge: Option<Challenge>,
    },
}

impl Params for GameParams {
    fn read(query: Query) -> Result<GameParams, LinkError> {
        let board = match query.get("board") {
            Some(board) => read_fixed(query, decode_board(&board)?)?,
            None => read_dealt(query)?,
        };
        Ok(GameParams { board, game: read_id(query) })
    }

    fn write(&self, query: &mut QueryBuilder) {
        match &self.board {
            BoardParams::Dealt { level, deal, logic, rules } => {
                if let Level::Custom(field) = level {
                    query.add("width", Some(field.size().width()));
                    query.add("height", Some(field.size().height()));
                    query.add("mines", Some(field.mines()));
                } else {
                    query.add("level", Some(level.key()));
                }
                query.add("deal", deal.map(Deal::key));
                query.add("logic", *logic);
                write_rules(query, *rules);
            }
            BoardParams::Fixed { layout, start, challenge } => {
                query.add("board", Some(encode_board(layout)));
                query.add("start", start.map(CellId::index));
                if let Some(Challenge { time_ms, assists }) = challenge {
                    query.add("beat", Some(time_ms));
                    write_assists(query, *assists);
                }
            }
        }
        query.add("game", self.game);
    }
}

fn read_dealt(query: Query) -> Result<BoardParams, LinkError> {
    let deal = query.choice("deal", &Deal::ALL, Deal::key)?;
    // Any other deal has no level of logic, and a level of logic implies this one.
    let logic = match deal {
        None | Some(Deal::NoGuess) => query.choice("logic", &Logic::ALL, |it| it.to_string())?,
        Some(_) => None,
    };
    let deal = deal.or(logic.map(|_| Deal::NoGuess));
    let typed = ["width", "height", "mines"].map(|name| query.get(name));
    let level = if typed.iter().any(Option::is_some) {
        let typed = typed.each_ref().map(|text| text.as_deref().unwrap_or_default());
        Level::Custom(form::read_field(typed, true, deal.unwrap_or_default())?)
    } else {
        query.choice("level", &Level::NAMED, Level::key)?.unwrap_or(Level::Beginner)
    };
    Ok(BoardParams::Dealt { level, deal, logic, rules: read_rules(query)? })
}

pub(crate) fn luck_key(rules: Rules) -> &'static str {
    if rules == Rules::NoLuck { "off" } else { "on" }
}

fn read_rules(query: Query) -> Result<Rules, LinkError> {
    Ok(query.choice("luck", &[Rules::Standard, Rules::NoLuck], luck_key)?.unwrap_or_default())
}

fn write_rules(query: &mut QueryBuilder, rules: Rules) {
    query.add("luck", (rules != Rules::Standard).then(|| luck_key(rules)));
}

fn read_fixed(query: Query, layout: Layout) -> Result<BoardParams, LinkError> {
    let size = layout.size();
    let start = query.get("start").map(|text| {
        let cell = form::whole(&text).and_then(|index| size.cell(index));
        let cell = cell.ok_or(LinkError::StartOffBoard { max: size.area() - 1 })?;
        if layout.is_mine(cell) { Err(LinkError::StartOnMine) } else { Ok(cell) }
    });
    let challenge = query.get("beat").map(|text| {
        let time_ms = form::whole(&text).ok_or(LinkError::Beat)? as u32;
        Ok::<_, LinkError>(Challenge { time_ms, assists: read_assists(query) })
    });
    Ok(BoardParams::Fixed { start: start.transpose()?, challenge: challenge.transpose()?, layout })
}

/// An id means nothing on another device, so one that can't be read is no error.
pub(super) fn read_id(query: Query) -> Option<GameId> {
    query.get("game")?.parse().ok()
}

fn read_assists(query: Query) -> Assists {
    let names = query.get("help").unwrap_or_default();
    names.split_whitespace().map(|name| name.parse().unwrap_or(Assist::Other)).collect()
}

fn write_assists(query: &mut QueryBuilder, assists: Assists) {
    let names: Vec<&str> = assists.iter().map(<&str>::from).collect();
    query.add("help", (!names.is_empty()).then(|| names.join(" ")));
}

/// Of `/minesweeper/daily`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DailyParams {
    /// `None` for today.
    pub date: Option<Date>,
    /// Which of the games in progress on that day's board.
    pub game: Option<GameId>,
}

impl Params for DailyParams {
    fn read(query: Query) -> Result<DailyParams, LinkError> {
        let date = query.get("date").map(|text| text.parse()).transpose()?;
        Ok(DailyParams { date, game: read_id(query) })
    }

    fn write(&self, query: &mut QueryBuilder) {
        query.add("date", self.date);
        query.add("game", self.game);
    }
}

/// Of `/minesweeper/review`.
#[derive(Clone, Debug, PartialEq)]
pub enum ReviewParams {
    /// A game that the link holds, in its fragment.
    Replay {
        /// The board and the moves.
        game: Game,
        /// Whether its first click was promised to be safe.
        safe_start: bool,
        /// The help that it had.
        assists: Assists,
        /// What decided its guesses.
        rules: Rules,
        /// Whether the program that it was played in moved its mines.
        mines_moved: bool,
    },
    /// A game in this device's history; `None` for a key that no game can have.
    Recorded(Option<RecordKey>),
}

impl Params for ReviewParams {
    fn read(query: Query) -> Result<ReviewParams, LinkError> {
        Ok(match query.get("game") {
            Some(key) => ReviewParams::Recorded(key.parse().ok()),
            None => ReviewParams::Replay {
                game: decode_game(&unsealed(query.fragment))?,
                safe_start: query.get("first").as_deref() != Some("guess"),
                assists: read_assists(query),
                rules: read_rules(query)?,
                mines_moved: query.get("layout").as_deref() == Some("moved"),
            },
        })
    }

    fn write(&self, query: &mut QueryBuilder) {
        match self {
            ReviewParams::Replay { game, safe_start, assists, rules, mines_moved } => {
                query.fragment = encode_game(game);
                query.add("first", (!safe_start).then_some("guess"));
                query.add("layout", mines_moved.then_some("moved"));
                write_rules(query, *rules);
                write_assists(query, *assists);
            }
            ReviewParams::Recorded(key) => {
                query.add("game", Some(key.map(|key| key.to_string()).unwrap_or_default()));
            }
        }
    }
}

/// Of `/tic-tac-toe/single`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SinglePlayerParams {
    /// The computer.
    pub opponent: Option<Opponent>,
    /// Whether it opens.
    pub computer_first: Option<bool>,
}

impl Params for SinglePlayerParams {
    fn read(query: Query) -> Result<SinglePlayerParams, LinkError> {
        Ok(SinglePlayerParams {
            opponent: query.choice("level", &Opponent::ALL, Opponent::key)?,
            computer_first: query.choice("first", &[false, true], opener_key)?,
        })
    }

    fn write(&self, query: &mut QueryBuilder) {
        query.add("level", self.opponent.map(Opponent::key));
        query.add("first", self.computer_first.map(opener_key));
    }
}

pub(super) fn opener_key(computer_first: bool) -> &'static str {
    if computer_first { "computer" } else { "player" }
}
