//! What levels, deals, games, cells and squares are called.

use ninesquare_engine::minesweeper::replays::Mode;
use ninesquare_engine::minesweeper::{CellId, Deal, Face, Level, Logic, Rules, Size};
use ninesquare_engine::tictactoe::{self, Mark, Square};
use ninesquare_player::game::assist::{Assist, Assists};
use ninesquare_player::game::source::{Category, Source};
use ninesquare_player::history::record::{Ending, Record};
use ninesquare_player::history::summary::Day;

use super::figures;
use super::locale::{Locale, say};

pub fn level(locale: Locale, level: Level) -> &'static str {
    match level {
        Level::Beginner => say!(locale, names.beginner),
        Level::Intermediate => say!(locale, names.intermediate),
        Level::Expert => say!(locale, names.expert),
        Level::Wide => say!(locale, names.wide),
        Level::Custom(_) => say!(locale, common.custom),
    }
}

/// A level's size and mines.
pub fn shape(locale: Locale, level: Level) -> String {
    let (width, height) = (level.size().width(), level.size().height());
    match level.mines() {
        Some(mines) => say!(locale, names.shape, width, height, mines),
        None => say!(locale, names.shape_wide, width, height),
    }
}

pub fn deal(locale: Locale, deal: Deal) -> &'static str {
    match deal {
        Deal::Classic => say!(locale, names.classic),
        Deal::Opening => say!(locale, names.opening),
        Deal::NoGuess => say!(locale, names.no_guess),
    }
}

pub fn logic(locale: Locale, logic: Option<Logic>) -> &'static str {
    match logic {
        None => say!(locale, logic.any),
        Some(Logic::Simple) => say!(locale, logic.simple),
        Some(Logic::Patterns) => say!(locale, logic.patterns),
        Some(_) => say!(locale, logic.deep),
    }
}

pub fn promise(locale: Locale, deal: Deal, logic: Option<Logic>) -> &'static str {
    match (deal, logic) {
        (Deal::Classic, _) => say!(locale, names.classic_promise),
        (Deal::Opening, _) => say!(locale, names.opening_promise),
        (Deal::NoGuess, None) => say!(locale, names.no_guess_promise),
        (Deal::NoGuess, Some(Logic::Simple)) => say!(locale, logic.simple_promise),
        (Deal::NoGuess, Some(Logic::Patterns)) => say!(locale, logic.patterns_promise),
        (Deal::NoGuess, Some(Logic::Deep)) => say!(locale, logic.deep_promise),
    }
}

pub fn category(locale: Locale, category: Category) -> String {
    match category {
        Category::Dealt { level: board, deal: dealt, logic: needed, rules } => {
            let is_custom = matches!(board, Level::Custom(_));
            let board = if is_custom { shape(locale, board) } else { level(locale, board).into() };
            let parts = [
                Some(&*board),
                Some(deal(locale, dealt)),
                needed.map(|_| logic(locale, needed)),
                (rules == Rules::NoLuck).then(|| say!(locale, no_luck.name)),
            ];
            parts.into_iter().flatten().collect::<Vec<&str>>().join(" · ")
        }
        Category::Fixed => say!(locale, names.fixed).into(),
        Category::Daily => say!(locale, common.daily).into(),
        Category::Imported(field, played_in) => {
            let is_it = |it: &Level| (it.size(), it.mines()) == (field.size(), Some(field.mines()));
            let board = match Level::NAMED.into_iter().find(is_it) {
                Some(named) => level(locale, named).into(),
                None => shape(locale, Level::Custom(field)),
            };
            let name = say!(locale, replays.category, board);
            mode(locale, played_in).map_or(name.clone(), |mode| format!("{name} · {mode}"))
        }
    }
}

/// Another program's mode, if it has records of its own.
fn mode(locale: Locale, mode: Mode) -> Option<&'static str> {
    Some(match mode {
        Mode::Standard | Mode::KnownBoard | Mode::Cheat => return None,
        Mode::Density => say!(locale, replays.density),
        Mode::Opening => deal(locale, Deal::Opening),
        Mode::NoGuess => deal(locale, Deal::NoGuess),
        Mode::StrictNoGuess => say!(locale, replays.strict_no_guess),
        Mode::WeakNoGuess => say!(locale, replays.weak_no_guess),
        Mode::NearNoGuess => say!(locale, replays.near_no_guess),
        Mode::StrictGuessable => say!(locale, replays.strict_guessable),
        Mode::WeakGuessable => say!(locale, replays.weak_guessable),
    })
}

/// How many guesses No luck made safe.
pub fn forced_guesses(locale: Locale, guesses: usize) -> String {
    match guesses {
        0 => say!(locale, no_luck.no_guesses).into(),
        _ => say!(locale, no_luck.guesses, guesses),
    }
}

/// What kind of game one is.
pub fn game(locale: Locale, source: Source, assists: Assists) -> String {
    let name = category(locale, source.category());
    match source {
        _ if assists.contains(Assist::Practice) => say!(locale, names.practice).into(),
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
        Ending::Won => say!(locale, names.won_in, time),
        Ending::Lost => say!(locale, names.lost_after, time),
        Ending::Abandoned => say!(locale, names.abandoned).into(),
    }
}

/// How the first attempt at a day's board went.
pub fn day(locale: Locale, day: Day) -> String {
    let result = ending(locale, day.ending, day.time_ms);
    if day.assisted { format!("{result} · {}", say!(locale, common.assisted)) } else { result }
}

/// The kinds of help that a game had, as a list; empty if none of them was recorded.
pub fn assists(locale: Locale, assists: Assists) -> String {
    let name = |assist: Assist| match assist {
        Assist::Hint => Some(say!(locale, names.assist_hint)),
        Assist::Odds => Some(say!(locale, names.assist_odds)),
        Assist::Undo => Some(say!(locale, names.assist_undo)),
        Assist::Retry => Some(say!(locale, names.assist_retry)),
        Assist::Shared => Some(say!(locale, names.assist_shared)),
        Assist::Practice => Some(say!(locale, names.assist_practice)),
        Assist::Known => Some(say!(locale, names.assist_known)),
        Assist::Early => Some(say!(locale, names.assist_early)),
        Assist::AutoFlag => Some(say!(locale, names.assist_auto_flag)),
        Assist::Seen => Some(say!(locale, names.assist_seen)),
        Assist::DoubtfulTime => Some(say!(locale, names.assist_doubtful_time)),
        Assist::Other => None,
    };
    assists.iter().filter_map(name).collect::<Vec<&str>>().join(say!(locale, common.comma))
}

/// A cell's position, counted from 1.
pub fn place(locale: Locale, (column, row): (usize, usize)) -> String {
    say!(locale, names.place, row = row + 1, column = column + 1)
}

pub fn face(locale: Locale, face: Face) -> &'static str {
    match face {
        Face::Covered => say!(locale, names.covered),
        Face::Flag => say!(locale, names.flag),
        Face::Question => say!(locale, names.question),
        Face::Open(0) => say!(locale, names.empty),
        Face::Open(number) => digit(number),
        Face::Mine => say!(locale, names.mine),
        Face::Exploded => say!(locale, names.exploded),
        Face::WrongFlag => say!(locale, names.wrong_flag),
    }
}

/// A cell's number, from 0 to 8.
pub fn digit(number: u8) -> &'static str {
    &"012345678"[usize::from(number)..][..1]
}

/// One of the nine places of a 3 × 3 block, by its index.
pub fn direction(locale: Locale, index: usize) -> &'static str {
    [
        say!(locale, names.top_left),
        say!(locale, names.top),
        say!(locale, names.top_right),
        say!(locale, names.left),
        say!(locale, names.centre),
        say!(locale, names.right),
        say!(locale, names.bottom_left),
        say!(locale, names.bottom),
        say!(locale, names.bottom_right),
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
        say!(locale, names.pair, name, value = face(locale, face_of(near)))
    };
    size.neighbours(cell).map(describe).collect::<Vec<String>>().join(say!(locale, names.list))
}

pub fn mark(mark: Mark) -> &'static str {
    if mark == Mark::X { "X" } else { "O" }
}

/// A square of tic-tac-toe, by its index, and what is in it.
pub fn square(locale: Locale, index: usize, content: Option<Mark>) -> String {
    let value = content.map_or(say!(locale, names.empty_square), mark);
    say!(locale, names.pair, name = direction(locale, index), value)
}

/// Every square of a game.
pub fn squares(locale: Locale, game: &tictactoe::Game) -> String {
    let all = Square::all().map(|it| square(locale, it.index(), game.mark(it)));
    all.collect::<Vec<String>>().join(say!(locale, names.list))
}
