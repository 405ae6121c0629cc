//! What the players of Mine hunt and of games by link are called, and how their games stand.

use ninesquare_engine::Side;
use ninesquare_engine::minesweeper::Run;
use ninesquare_engine::minesweeper::hunt::{Opponent, Pick};
use ninesquare_player::correspondence::Standing;
use ninesquare_player::hunt::{Match, Rival};
use ninesquare_player::profile::ForTwo;

use super::locale::{Locale, say};
use super::{figures, names, tictactoe};

pub fn rival(locale: Locale, rival: Rival) -> &'static str {
    match rival {
        Rival::Computer(Opponent::Easy) => say!(locale, names.easy),
        Rival::Computer(Opponent::Medium) => say!(locale, ultimate.medium),
        Rival::Computer(Opponent::Hard) => say!(locale, ultimate.hard),
        Rival::Friend => say!(locale, tictactoe.two),
    }
}

pub fn hunter(locale: Locale, game: &Match, side: Side) -> String {
    match game.computer {
        Some(computer) if computer == side => say!(locale, tictactoe.computer).into(),
        Some(_) => say!(locale, tictactoe.you).into(),
        None => say!(locale, hunt.player, number = side.number()),
    }
}

pub fn pick(locale: Locale, game: &Match, Pick { side, cell }: Pick) -> String {
    let layout = game.hunt.layout();
    let (name, place) =
        (hunter(locale, game, side), names::place(locale, layout.size().locate(cell)));
    match layout.number(cell) {
        None => say!(locale, hunt.found, name, place),
        Some(number) => say!(locale, hunt.missed, name, place, number),
    }
}

pub fn last_pick(locale: Locale, game: &Match) -> Option<String> {
    game.hunt.picks().last().map(|&last| pick(locale, game, last))
}

/// A friend who may have given no name.
pub fn friend(locale: Locale, name: &str) -> String {
    if name.is_empty() { say!(locale, race.friend).into() } else { name.into() }
}

pub fn run(locale: Locale, run: &Run) -> String {
    let time = figures::time(locale, run.time_ms);
    let ending = match run.exploded {
        None => say!(locale, race.cleared, time),
        Some(_) => say!(locale, race.exploded, time, solved = run.solved(), total = run.bbbv()),
    };
    if run.is_helped { format!("{ending} · {}", say!(locale, common.assisted)) } else { ending }
}

pub fn standing(locale: Locale, standing: Standing) -> &'static str {
    match standing {
        Standing::YourTurn => say!(locale, duels.your_turn),
        Standing::ToSend => say!(locale, duels.to_send),
        Standing::Waiting => say!(locale, duels.waiting),
        Standing::Over => "",
    }
}

/// A game in a list, with whose turn it is.
pub fn game(locale: Locale, game: &ForTwo) -> String {
    let name = match game {
        ForTwo::Hunt(it) => format!("{} · {}", say!(locale, hunt.name), rival(locale, *it)),
        ForTwo::Race { friend: name, score, .. } => {
            format!(
                "{} · {} · {}–{}",
                say!(locale, race.name),
                friend(locale, name),
                score.won,
                score.lost
            )
        }
        ForTwo::TicTacToe(it) => {
            let variant = tictactoe::variant(locale, it.game.variant());
            format!("{variant} · {}", say!(locale, duels.moves, moves = it.game.moves().len()))
        }
    };
    game.standing().map(|it| format!("{name} · {}", standing(locale, it))).unwrap_or(name)
}
