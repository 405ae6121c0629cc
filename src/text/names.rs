//! What levels, deals, games, cells and squares are called.

use ninesquare_engine::minesweeper::{CellId, Deal, Face, Level, Logic, Size};
use ninesquare_engine::tictactoe::{self, Mark, Square};
use ninesquare_player::assist::{Assist, Assists};
use ninesquare_player::record::{Ending, Record};
use ninesquare_player::source::{Category, Source};
use ninesquare_player::summary::Day;

use super::figures;
use super::locale::{Locale, td_string};

pub fn level(locale: Locale, level: Level) -> &'static str {
    match level {
        Level::Beginner => td_string!(locale, names.beginner),
        Level::Intermediate => td_string!(locale, names.intermediate),
        Level::Expert => td_string!(locale, names.expert),
        Level::Wide => td_string!(locale, names.wide),
        Level::Custom(_) => td_string!(locale, common.custom),
    }
}

/// A level's size and mines.
pub fn shape(locale: Locale, level: Level) -> String {
    let (width, height) = (level.size().width(), level.size().height());
    match level.mines() {
        Some(1) => td_string!(locale, names.shape_one, width, height),
        Some(mines) => td_string!(locale, names.shape, width, height, mines),
        None => td_string!(locale, names.shape_wide, width, height),
    }
}

pub fn deal(locale: Locale, deal: Deal) -> &'static str {
    match deal {
        Deal::Classic => td_string!(locale, names.classic),
        Deal::Opening => td_string!(locale, names.opening),
        Deal::NoGuess => td_string!(locale, names.no_guess),
    }
}

pub fn logic(locale: Locale, logic: Option<Logic>) -> &'static str {
    match logic {
        None => td_string!(locale, logic.any),
        Some(Logic::Simple) => td_string!(locale, logic.simple),
        Some(Logic::Patterns) => td_string!(locale, logic.patterns),
        Some(_) => td_string!(locale, logic.deep),
    }
}

pub fn promise(locale: Locale, deal: Deal) -> &'static str {
    match deal {
        Deal::Classic => td_string!(locale, names.classic_promise),
        Deal::Opening => td_string!(locale, names.opening_promise),
        Deal::NoGuess => td_string!(locale, names.no_guess_promise),
    }
}

pub fn category(locale: Locale, category: Category) -> String {
    match category {
        Category::Dealt { level: board, deal: dealt, logic: needed } => {
            let is_custom = matches!(board, Level::Custom(_));
            let board = if is_custom { shape(locale, board) } else { level(locale, board).into() };
            let name = format!("{board} · {}", deal(locale, dealt));
            if needed.is_some() { format!("{name} · {}", logic(locale, needed)) } else { name }
        }
        Category::Fixed => td_string!(locale, names.fixed).into(),
        Category::Daily => td_string!(locale, common.daily).into(),
        Category::Imported(field) => {
            let is_it = |it: &Level| (it.size(), it.mines()) == (field.size(), Some(field.mines()));
            let board = match Level::NAMED.into_iter().find(is_it) {
                Some(named) => level(locale, named).into(),
                None => shape(locale, Level::Custom(field)),
            };
            td_string!(locale, replays.category, board)
        }
    }
}

/// What kind of game one is.
pub fn game(locale: Locale, source: Source, assists: Assists) -> String {
    let name = category(locale, source.category());
    match source {
        _ if assists.contains(Assist::Practice) => td_string!(locale, names.practice).into(),
        Source::Daily(date) => format!("{name} · {date}"),
        _ => name,
    }
}

/// The same for a game in the history.
pub fn record(locale: Locale, record: &Record) -> String {
    match record.import {
        Some(_) => category(locale, record.category()),
        None => game(locale, record.source, record.assists),
    }
}

/// How a game ended, and how long it took.
pub fn ending(locale: Locale, ending: Ending, time_ms: u32) -> String {
    let time = figures::time(locale, time_ms);
    match ending {
        Ending::Won => td_string!(locale, names.won_in, time),
        Ending::Lost => td_string!(locale, names.lost_after, time),
        Ending::Abandoned => td_string!(locale, names.abandoned).into(),
    }
}

/// How the first attempt at a day's board went.
pub fn day(locale: Locale, day: Day) -> String {
    let result = ending(locale, day.ending, day.time_ms);
    if day.assisted {
        format!("{result} · {}", td_string!(locale, common.assisted))
    } else {
        result
    }
}

/// The kinds of help that a game had, as a list; empty if none of them was recorded.
pub fn assists(locale: Locale, assists: Assists) -> String {
    let name = |assist: Assist| match assist {
        Assist::Hint => Some(td_string!(locale, names.assist_hint)),
        Assist::Odds => Some(td_string!(locale, names.assist_odds)),
        Assist::Undo => Some(td_string!(locale, names.assist_undo)),
        Assist::Retry => Some(td_string!(locale, names.assist_retry)),
        Assist::Shared => Some(td_string!(locale, names.assist_shared)),
        Assist::Practice => Some(td_string!(locale, names.assist_practice)),
        Assist::Known => Some(td_string!(locale, names.assist_known)),
        Assist::Early => Some(td_string!(locale, names.assist_early)),
        Assist::AutoFlag => Some(td_string!(locale, names.assist_auto_flag)),
        Assist::Other => None,
    };
    assists.iter().filter_map(name).collect::<Vec<&str>>().join(td_string!(locale, common.comma))
}

/// A cell's position, counted from 1.
pub fn place(locale: Locale, (column, row): (usize, usize)) -> String {
    td_string!(locale, names.place, row = row + 1, column = column + 1)
}

pub fn face(locale: Locale, face: Face) -> &'static str {
    match face {
        Face::Covered => td_string!(locale, names.covered),
        Face::Flag => td_string!(locale, names.flag),
        Face::Question => td_string!(locale, names.question),
        Face::Open(0) => td_string!(locale, names.empty),
        Face::Open(number) => digit(number),
        Face::Mine => td_string!(locale, names.mine),
        Face::Exploded => td_string!(locale, names.exploded),
        Face::WrongFlag => td_string!(locale, names.wrong_flag),
    }
}

/// A cell's number, from 0 to 8.
pub fn digit(number: u8) -> &'static str {
    &"012345678"[usize::from(number)..][..1]
}

/// One of the nine places of a 3 × 3 block, by its index.
pub fn direction(locale: Locale, index: usize) -> &'static str {
    [
        td_string!(locale, names.top_left),
        td_string!(locale, names.top),
        td_string!(locale, names.top_right),
        td_string!(locale, names.left),
        td_string!(locale, names.centre),
        td_string!(locale, names.right),
        td_string!(locale, names.bottom_left),
        td_string!(locale, names.bottom),
        td_string!(locale, names.bottom_right),
    ][index]
}

/// Each neighbour of a cell, by its direction.
pub fn around(
    locale: Locale,
    size: Size,
    cell: CellId,
    face_of: impl Fn(CellId) -> Face,
) -> String {
    let (column, row) = size.locate(cell);
    let describe = |near: CellId| {
        let (x, y) = size.locate(near);
        let name = direction(locale, (y + 1 - row) * 3 + x + 1 - column);
        td_string!(locale, names.pair, name, value = face(locale, face_of(near)))
    };
    size.neighbours(cell)
        .map(describe)
        .collect::<Vec<String>>()
        .join(td_string!(locale, names.list))
}

pub fn mark(mark: Mark) -> &'static str {
    if mark == Mark::X { "X" } else { "O" }
}

/// A square of tic-tac-toe, by its index, and what is in it.
pub fn square(locale: Locale, index: usize, content: Option<Mark>) -> String {
    let value = content.map_or(td_string!(locale, names.empty_square), mark);
    td_string!(locale, names.pair, name = direction(locale, index), value)
}

/// Every square of a game.
pub fn squares(locale: Locale, game: &tictactoe::Game) -> String {
    let all = Square::all().map(|it| square(locale, it.index(), game.mark(it)));
    all.collect::<Vec<String>>().join(td_string!(locale, names.list))
}
