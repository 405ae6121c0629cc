//! A hint: Master's move, with something true to say for it.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::game::{Destination, Game};
use super::opponent::Opponent;
use super::outlook::{Outlook, Proof};
use super::search::Choice;

/// Why to play a move. Where several are true of it, the earliest here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It completes a line of boards.
    WinsGame,
    /// It is proved to win against any defence.
    ForcesWin {
        /// In at most this many moves of one's own, this one included: 2 or more.
        moves: u8,
    },
    /// It is the only legal move.
    OnlyMove,
    /// It is proved that nothing wins against best play, and that this does not lose.
    HoldsDraw,
    /// It is proved that every move loses against best play.
    Lost,
    /// It completes a line in its small board.
    WinsBoard,
    /// It takes a square in which the other side would win that small board.
    Blocks,
    /// It keeps the other side to one board, where some other move would give a free move.
    AvoidsFreeMove,
    /// It did best in the search's trial games, and that is all that is known.
    Estimate,
}

/// A good move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// Where to play.
    pub cell: Cell,
    /// Why.
    pub reason: Reason,
    /// Who is ahead if it is played.
    pub outlook: Outlook,
}

/// A good move for the side to move; `None` once the game has ended.
pub fn hint(game: &Game, rng: &mut impl Rng) -> Option<Suggestion> {
    Opponent::Master.think(game, rng).map(|choice| Suggestion::new(game, choice))
}

impl Suggestion {
    /// Finds the reason for a choice that was made in `game`.
    pub fn new(game: &Game, Choice { cell, outlook, .. }: Choice) -> Suggestion {
        let position = game.position();
        let frees = |cell| game.destination(cell) == Some(Destination::Anywhere);
        let confines = matches!(game.destination(cell), Some(Destination::Board(_)));
        let reason = match outlook {
            _ if position.wins_game(cell) => Reason::WinsGame,
            Outlook::Proved(Proof::Win { winner, moves }) if winner == game.turn() => {
                Reason::ForcesWin { moves }
            }
            _ if position.moves().count() == 1 => Reason::OnlyMove,
            Outlook::Proved(Proof::Draw) => Reason::HoldsDraw,
            Outlook::Proved(Proof::Win { .. }) => Reason::Lost,
            _ if position.mover().completes(cell) => Reason::WinsBoard,
            _ if position.waiter().completes(cell) => Reason::Blocks,
            _ if confines && position.moves().any(frees) => Reason::AvoidsFreeMove,
            _ => Reason::Estimate,
        };
        Suggestion { cell, reason, outlook }
    }
}
