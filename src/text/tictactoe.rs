//! What the two tic-tac-toes, their rivals and Ultimate's cells are called.

use ninesquare_engine::tictactoe::ultimate::{self, Cell, Outlook, Proof};
use ninesquare_engine::tictactoe::{Mark, Opponent, Square, Status};
use ninesquare_player::tictactoe::{Game, Rival, Variant};

use super::locale::{Locale, say};
use super::names;

pub fn variant(locale: Locale, variant: Variant) -> &'static str {
    match variant {
        Variant::Plain => say!(locale, tictactoe.name),
        Variant::Ultimate => say!(locale, ultimate.name),
    }
}

pub fn rival(locale: Locale, rival: Rival) -> &'static str {
    use ultimate::Opponent::{Easy, Hard, Medium};
    match rival {
        Rival::Computer(Opponent::Easy) | Rival::UltimateComputer(Easy) => {
            say!(locale, names.easy)
        }
        Rival::Computer(Opponent::Classic) => say!(locale, names.classic_computer),
        Rival::Computer(Opponent::Perfect) => say!(locale, names.perfect),
        Rival::UltimateComputer(Medium) => say!(locale, ultimate.medium),
        Rival::UltimateComputer(Hard) => say!(locale, ultimate.hard),
        Rival::UltimateComputer(_) => say!(locale, ultimate.master),
        Rival::Friend | Rival::UltimateFriend => say!(locale, tictactoe.two),
        Rival::ByLink(_) => say!(locale, tictactoe.by_link),
    }
}

/// A square of a 3 × 3 block, or a small board of Ultimate.
pub fn place(locale: Locale, square: Square) -> &'static str {
    names::direction(locale, square.index())
}

pub fn cell(locale: Locale, cell: Cell) -> String {
    say!(
        locale,
        ultimate.cell,
        board = place(locale, cell.board()),
        square = place(locale, cell.square())
    )
}

/// Whose a small board is.
pub fn board_status(locale: Locale, status: Status) -> String {
    match status {
        Status::Playing => say!(locale, ultimate.board_open).into(),
        Status::Won(mark) => say!(locale, ultimate.board_won, mark = names::mark(mark)),
        Status::Draw => say!(locale, ultimate.board_full).into(),
    }
}

/// The last move, with the small board if it closed one.
pub fn last_move(locale: Locale, game: &Game) -> Option<String> {
    let mover = game.turn().other();
    Some(match game {
        Game::Plain(game) => names::square(locale, game.moves().last()?.index(), Some(mover)),
        Game::Ultimate(game) => {
            let last = *game.moves().last()?;
            let said =
                say!(locale, names.pair, name = cell(locale, last), value = names::mark(mover));
            match game.board_status(last.board()) {
                Status::Playing => said,
                closed => said + say!(locale, names.list) + &board_status(locale, closed),
            }
        }
    })
}

/// Each small board, and then the squares of one.
pub fn boards(locale: Locale, game: &ultimate::Game, board: Square) -> String {
    let status = |it| {
        say!(
            locale,
            names.pair,
            name = place(locale, it),
            value = board_status(locale, game.board_status(it))
        )
    };
    let square = |it: Square| names::square(locale, it.index(), game.mark(Cell::at(board, it)));
    let list = |say: &dyn Fn(Square) -> String| {
        Square::all().map(say).collect::<Vec<String>>().join(say!(locale, names.list))
    };
    say!(
        locale,
        ultimate.around,
        board = place(locale, board),
        squares = list(&square),
        boards = list(&status)
    )
}

/// Who is ahead. It always says whether that is proved or an estimate.
pub fn outlook(locale: Locale, outlook: Outlook) -> String {
    match outlook {
        Outlook::Proved(Proof::Win { winner, moves }) => {
            let mark = names::mark(winner);
            match moves {
                0 => say!(locale, tictactoe.wins, mark),
                1 => say!(locale, ultimate.proved_next, mark),
                _ => say!(locale, ultimate.proved_win, mark, moves),
            }
        }
        Outlook::Proved(Proof::Draw) => say!(locale, ultimate.proved_draw).into(),
        _ => say!(
            locale,
            ultimate.estimate,
            x = outlook.percent(Mark::X),
            o = outlook.percent(Mark::O)
        ),
    }
}
