//! What an explanation is made of.

use ninesquare_engine::minesweeper::CellId;
use strum::IntoStaticStr;

/// A hint or a verdict, ready to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The kind of step or verdict.
    pub title: String,
    /// For the first press: where to look, giving nothing away.
    pub look: Vec<Piece>,
    /// For the second press, or the verdict's text.
    pub reason: Vec<Piece>,
    /// At most one a cell.
    pub paints: Vec<Paint>,
    /// For a cell that could be either: the reason and the paints of the layout that is not on show.
    pub other_layout: Option<(Vec<Piece>, Vec<Paint>)>,
}

impl Explanation {
    /// The cell that it is most about.
    pub fn subject(&self) -> Option<CellId> {
        let answer = self.paints.iter().find(|paint| paint.tone.is_answer());
        let named = || self.paints.iter().find(|paint| paint.tone != Tone::Known);
        answer.or_else(named).map(|paint| paint.cell)
    }

    /// The same, showing its other layout if it has one.
    pub fn flipped(mut self) -> Explanation {
        if let Some((reason, paints)) = &mut self.other_layout {
            std::mem::swap(reason, &mut self.reason);
            std::mem::swap(paints, &mut self.paints);
        }
        self
    }
}

/// A run of text.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// Plain words.
    Words(String),
    /// Words that stand for `cells`, which are painted with the same tone.
    Chip {
        /// What is read.
        words: String,
        /// Their colour.
        tone: Tone,
        /// The letter that they share with the cells.
        label: Option<char>,
        /// What they stand for.
        cells: Vec<CellId>,
    },
}

/// How one cell is marked on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Paint {
    /// Which.
    pub cell: CellId,
    /// Its colour.
    pub tone: Tone,
    /// Its letter.
    pub label: Option<char>,
}

/// The part that a cell plays. Its text is the cell's `data-tone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    /// An open number to look at. It is the only tone that the first press shows.
    Clue,
    /// A group of covered cells in the argument.
    Blue,
    /// Another group; in a chain of steps, the cells that would be mines.
    Purple,
    /// A proven mine that the reason leans on.
    Known,
    /// The conclusion: safe.
    Safe,
    /// The conclusion: a mine.
    Mine,
    /// The cell to try.
    Guess,
}

impl Tone {
    /// Whether it marks the conclusion, and not a step on the way.
    pub fn is_answer(self) -> bool {
        matches!(self, Tone::Safe | Tone::Mine | Tone::Guess)
    }
}
