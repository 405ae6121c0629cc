//! What a hint says, as data. The app turns it into words and colours.

use serde::{Deserialize, Serialize};

use crate::engine::minesweeper::CellId;

/// One step for the player to take, with its reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint(pub(crate) Advice);

impl Hint {
    /// The cells that it proves safe. One may carry a wrong flag, which has to come off first.
    pub fn safe(&self) -> &[CellId] {
        self.proof().map_or(&[], |proof| &proof.safe)
    }

    /// The cells that it proves to be mines.
    pub fn mines(&self) -> &[CellId] {
        self.proof().map_or(&[], |proof| &proof.mines)
    }

    /// The cell to try, where none is known to be safe.
    pub fn guess(&self) -> Option<CellId> {
        match &self.0 {
            Advice::Guess(guess) => Some(guess.cell),
            _ => None,
        }
    }

    pub(crate) fn proof(&self) -> Option<&Proof> {
        match &self.0 {
            Advice::Sure(proof) => Some(proof),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Advice {
    Sure(Box<Proof>),
    Guess(Guess),
    /// Every covered cell is a mine.
    Cleared,
    /// No layout fits the position.
    Impossible,
}

/// An open number in an argument.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clue {
    pub cell: CellId,
    pub number: u8,
    /// The number, less the mines round it that the argument takes as known.
    pub need: u8,
}

/// Why some cells are certain. Given the known mines, `clues` (and the mine total, if `total` is
/// set) force `safe` and `mines`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Proof {
    pub clues: Vec<Clue>,
    pub total: Option<Total>,
    pub reason: Reason,
    pub safe: Vec<CellId>,
    pub mines: Vec<CellId>,
    /// The known mines beside the clues for which their flag speaks.
    pub flagged: Vec<CellId>,
    /// The other mines that it leans on, which the player must be shown. Only a proof that is told
    /// alone keeps any.
    pub to_show: Vec<CellId>,
    /// Numbers with no more covered cells than mines, which between them show `to_show`.
    pub witnesses: Vec<Clue>,
    /// The cells of `safe` that carry a flag.
    pub wrong_flags: Vec<CellId>,
}

/// The mine total, as an argument uses it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Total {
    /// The mines that are not known.
    pub left: u16,
    /// Whether some flag is not on a known mine, so that the counter on screen reads lower.
    pub doubtful_flags: bool,
}

/// The shape of an argument, from easy to hard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Reason {
    /// One number has all its mines, or only just enough cells for them.
    Single,
    /// The first number has its mines in `shared`, as the second needs it to.
    Pair {
        shared: Vec<CellId>,
        /// Whether `shared` is all that the first number has.
        inside: bool,
        /// Whether the numbers stand side by side and share two cells, as in 1-1 and 1-2.
        abreast: bool,
    },
    OneTwoOne,
    /// The first mine follows from the first two numbers, the second from the last two.
    OneTwoTwoOne,
    /// The clues take every mine that is left, or too few; that decides the cells outside `region`.
    Count {
        /// The cells round the clues.
        region: Vec<CellId>,
        /// Whether no two clues share a cell, so that their needs simply add up.
        apart: bool,
    },
    /// One number after another decides its cells, and the last decides the conclusion.
    Chain {
        steps: Vec<Step>,
    },
    /// Suppose the opposite of the conclusion: `steps` follow, and end in `clash`.
    Suppose {
        steps: Vec<Step>,
        /// How many of the first steps hold without the supposition.
        facts: usize,
        clash: Clash,
    },
}

/// What one number, or two together, force after the steps before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    /// An index into the proof's clues.
    pub clue: usize,
    /// The second number, if it takes two.
    pub with: Option<usize>,
    pub are_mines: bool,
    pub cells: Vec<CellId>,
}

/// How a supposition fails. A clue is an index into the proof's clues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Clash {
    /// A number gets too many mines (`over`), counting at least those of `shares`; or too few,
    /// counting at most those. It still needs `need`, which is 0 if it has too many already.
    Number { clue: usize, over: bool, need: u8, shares: Vec<Share> },
    /// These numbers take more mines than are left (`over`), or leave more than the board can hold.
    Total { clues: Vec<usize>, over: bool },
    /// These numbers can't all be right, for no reason that is short to tell.
    Tangle { clues: Vec<usize> },
}

/// A bound that one number puts on the cells that it shares with another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Share {
    pub clue: usize,
    pub mines: u8,
    pub cells: Vec<CellId>,
}

/// The cell to try where none is safe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Guess {
    pub cell: CellId,
    /// Whether the player has flagged it.
    pub flagged: bool,
    /// Its exact chance of a mine; `None` if the position is too hard to count.
    pub risk: Option<f64>,
    pub merit: Merit,
}

/// What speaks for a guess.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Merit {
    /// Nothing is open, and a corner is the likeliest cell to open an area.
    Corner,
    /// No cell has a lower risk.
    Safest,
    /// Some cell has a risk of only `lowest`, but tells less.
    Reveals { lowest: f64 },
    /// No number can ever decide it, so nothing is gained by waiting.
    Unavoidable,
    /// Every way to play on was tried, and this one wins most often.
    EndGame { wins: f64 },
    /// The numbers beside it make it look safest.
    Rough,
}
