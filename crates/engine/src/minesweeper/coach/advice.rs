//! What a hint says, as data. The app turns it into words and colours.

use serde::{Deserialize, Serialize};

use crate::minesweeper::CellId;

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

    /// What kind of step it is.
    pub fn advice(&self) -> &Advice {
        &self.0
    }

    /// Why its cells are certain, if they are.
    pub fn proof(&self) -> Option<&Proof> {
        match &self.0 {
            Advice::Sure(proof) => Some(proof),
            _ => None,
        }
    }
}

/// The kinds of step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// Some cells are certain.
    Sure(Box<Proof>),
    /// No cell is known to be safe.
    Guess(Guess),
    /// Every covered cell is a mine.
    Cleared,
    /// No layout fits the position.
    Impossible,
}

/// An open number in an argument.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clue {
    /// Where it is.
    pub cell: CellId,
    /// What it shows.
    pub number: u8,
    /// The number, less the mines round it that the argument takes as known.
    pub need: u8,
}

impl Clue {
    /// A number with no known mine round it.
    pub fn new(cell: CellId, number: u8) -> Clue {
        Clue { cell, number, need: number }
    }
}

/// Why some cells are certain. Given the known mines, `clues` (and the mine total, if `total` is
/// set) force `safe` and `mines`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    /// The numbers that it cites.
    pub clues: Vec<Clue>,
    /// The mine total, if it cites that.
    pub total: Option<Total>,
    /// How the argument goes.
    pub reason: Reason,
    /// The cells that it proves safe.
    pub safe: Vec<CellId>,
    /// The cells that it proves to be mines.
    pub mines: Vec<CellId>,
    /// The known mines beside the clues for which their flag speaks.
    pub flagged: Vec<CellId>,
    /// The other mines that it leans on, which the player must be shown. With `earlier` steps, they
    /// are those that one number shows, for all the steps.
    pub to_show: Vec<CellId>,
    /// Numbers with no more covered cells than mines, which between them show `to_show`.
    pub witnesses: Vec<Clue>,
    /// The cells of `safe` that carry a flag.
    pub wrong_flags: Vec<CellId>,
    /// The steps that find the rest of the mines that it leans on, in order. Each lists only the
    /// mines that a later step needs.
    pub earlier: Vec<Proof>,
}

impl Proof {
    /// Every number that it or an earlier step cites, witnesses included.
    pub fn numbers(&self) -> impl Iterator<Item = CellId> {
        let clues = self.earlier.iter().chain([self]).flat_map(|step| &step.clues);
        clues.chain(&self.witnesses).map(|clue| clue.cell)
    }
}

/// The mine total, as an argument uses it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Total {
    /// The mines that are not known.
    pub left: u16,
    /// Whether some flag is not on a known mine, so that the counter on screen reads lower.
    pub doubtful_flags: bool,
}

/// The shape of an argument, from easy to hard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// One number has all its mines, or only just enough cells for them.
    Single,
    /// The first number has its mines in `shared`, as the second needs it to.
    Pair {
        /// The covered cells that both numbers touch.
        shared: Vec<CellId>,
        /// Whether `shared` is all that the first number has.
        inside: bool,
        /// Whether the numbers stand side by side and share two cells, as in 1-1 and 1-2.
        abreast: bool,
    },
    /// A 1-2 from each end, with the 2 in common.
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
        /// In the order in which they are told.
        steps: Vec<Step>,
    },
    /// Suppose the opposite of the conclusion: `steps` follow, and end in `clash`.
    Suppose {
        /// In the order in which they are told.
        steps: Vec<Step>,
        /// How many of the first steps hold without the supposition.
        facts: usize,
        /// What goes wrong.
        clash: Clash,
    },
}

/// What one number, or two together, force after the steps before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// An index into the proof's clues.
    pub clue: usize,
    /// The second number, if it takes two.
    pub with: Option<usize>,
    /// Whether `cells` are mines, or else safe.
    pub are_mines: bool,
    /// The cells that it decides.
    pub cells: Vec<CellId>,
}

/// How a supposition fails. A clue is an index into the proof's clues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Clash {
    /// A number gets too many mines (`over`), counting at least those of `shares`; or too few,
    /// counting at most those. It still needs `need`, which is 0 if it has too many already.
    Number {
        /// The number that fails.
        clue: usize,
        /// Whether there are too many mines, or else too few.
        over: bool,
        /// The mines that it still needs.
        need: u8,
        /// What its neighbours allow it.
        shares: Vec<Share>,
    },
    /// These numbers take more mines than are left (`over`), or leave more than the board can hold.
    Total {
        /// The numbers in the clash.
        clues: Vec<usize>,
        /// Whether there are too many mines, or else too few.
        over: bool,
    },
    /// These numbers can't all be right, for no reason that is short to tell.
    Tangle {
        /// The numbers in the clash.
        clues: Vec<usize>,
    },
}

/// A bound that one number puts on the cells that it shares with another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    /// An index into the proof's clues.
    pub clue: usize,
    /// The bound.
    pub mines: u8,
    /// The shared cells.
    pub cells: Vec<CellId>,
}

/// The cell to try where none is safe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    /// Where to try.
    pub cell: CellId,
    /// Whether the player has flagged it.
    pub flagged: bool,
    /// Its exact chance of a mine; `None` if the position is too hard to count.
    pub risk: Option<f64>,
    /// Why this cell.
    pub merit: Merit,
}

/// What speaks for a guess.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Merit {
    /// Nothing is open, and a corner is the likeliest cell to open an area.
    Corner,
    /// No cell has a lower risk.
    Safest,
    /// Some cell has a risk of only `lowest`, but tells less.
    Reveals {
        /// The least risk on the board.
        lowest: f64,
    },
    /// Some cell has a risk of only `lowest`, but this one may otherwise end in a 50/50.
    Forestalls {
        /// The least risk on the board.
        lowest: f64,
    },
    /// No number can ever decide it, so nothing is gained by waiting.
    Unavoidable,
    /// Every way to play on was tried, and this one wins most often.
    EndGame {
        /// The chance to win from it.
        wins: f64,
    },
    /// The numbers beside it make it look safest.
    Rough,
    /// Under No luck, with no cell provably safe, any guess is.
    Spared,
}
