//! The games that can be continued, of either kind.

use super::values::{Profile, Section};
use crate::address::Address;
use crate::game::save::Save;
use crate::tictactoe::{Event, Match};

/// A game that has been begun and has not ended.
#[derive(Clone, Debug, PartialEq)]
pub enum InProgress {
    /// Of Minesweeper.
    Minesweeper(Box<Save>),
    /// Of tic-tac-toe.
    TicTacToe(Match),
}

impl InProgress {
    /// Where it is continued.
    pub fn address(&self) -> Address {
        match self {
            InProgress::Minesweeper(save) => Address::of_save(save),
            InProgress::TicTacToe(game) => Address::of_match(game),
        }
    }
}

impl Profile {
    /// Whether any game is stored at all, for one or for two. This reads none of them.
    pub fn may_have_game(&self) -> bool {
        let sections =
            [Section::Save, Section::TicTacToe, Section::Race, Section::Links, Section::Hunt];
        sections.into_iter().any(|section| !self.keys(section).is_empty())
    }

    /// Minesweeper, the last played first, and then tic-tac-toe.
    pub fn in_progress(&self) -> Vec<InProgress> {
        let saves = self.saves().into_iter().filter(Save::is_begun).map(Box::new);
        let matches = self.matches().into_iter().filter(Match::is_in_progress);
        saves.map(InProgress::Minesweeper).chain(matches.map(InProgress::TicTacToe)).collect()
    }

    /// Gives a game up, as a restart on its own page would.
    pub fn discard_game(&mut self, game: &InProgress, unix_ms: u64) {
        match game {
            InProgress::Minesweeper(save) => self.discard(save.id, unix_ms),
            InProgress::TicTacToe(game) => {
                let computer_first = game.computer_first;
                self.play_match(&mut game.clone(), Event::Restart { computer_first });
            }
        }
    }
}
