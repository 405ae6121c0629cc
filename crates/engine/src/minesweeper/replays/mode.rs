//! The modes in which other programs deal their boards.

use serde::{Deserialize, Serialize};

use super::error::Damage;

/// How a replay's board was dealt. Its number is its code in EVF and RMV.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// The first click is safe.
    #[default]
    Standard = 0,
    /// The board had been seen before.
    KnownBoard = 1,
    /// The program gave help.
    Cheat = 2,
    /// The mines were asked for as a share of the cells.
    Density = 3,
    /// The first click opens an area, as in Windows 7.
    Opening = 4,
    /// Logic alone clears the board.
    NoGuess = 5,
    /// A guess loses: its cell becomes an extra mine.
    StrictNoGuess = 6,
    /// A forced guess is safe, and any other loses.
    WeakNoGuess = 7,
    /// A forced guess is safe.
    NearNoGuess = 8,
    /// On a board that needs no guess, a mine that is clicked moves away if it can.
    StrictGuessable = 9,
    /// On any board, a mine that is clicked moves away if it can.
    WeakGuessable = 10,
}

impl Mode {
    /// Every mode, in the order of their codes.
    pub const ALL: [Mode; 11] = [
        Mode::Standard,
        Mode::KnownBoard,
        Mode::Cheat,
        Mode::Density,
        Mode::Opening,
        Mode::NoGuess,
        Mode::StrictNoGuess,
        Mode::WeakNoGuess,
        Mode::NearNoGuess,
        Mode::StrictGuessable,
        Mode::WeakGuessable,
    ];

    /// In the modes with higher codes, chords or flags cascade.
    pub(super) fn from_code(code: u16) -> Result<Mode, Damage> {
        Mode::ALL.get(usize::from(code)).copied().ok_or(Damage::Mode)
    }

    /// Its name in stored data.
    pub fn key(self) -> &'static str {
        match self {
            Mode::Standard => "standard",
            Mode::KnownBoard => "known-board",
            Mode::Cheat => "cheat",
            Mode::Density => "density",
            Mode::Opening => "opening",
            Mode::NoGuess => "no-guess",
            Mode::StrictNoGuess => "strict-no-guess",
            Mode::WeakNoGuess => "weak-no-guess",
            Mode::NearNoGuess => "near-no-guess",
            Mode::StrictGuessable => "strict-guessable",
            Mode::WeakGuessable => "weak-guessable",
        }
    }

    /// Whether the mode itself is help.
    pub fn is_help(self) -> bool {
        matches!(self, Mode::KnownBoard | Mode::Cheat)
    }

    /// Whether mines may move during play. A file has only the last layout, so its numbers may not
    /// be those that the player saw.
    pub fn moves_mines(self) -> bool {
        self as u8 >= Mode::StrictNoGuess as u8
    }

    /// Whether the move that loses may add mines to the board.
    pub fn adds_mines(self) -> bool {
        matches!(self, Mode::StrictNoGuess | Mode::WeakNoGuess)
    }
}
