//! All that is kept of the course and the puzzles.

use std::collections::BTreeMap;

use ninesquare_engine::minesweeper::puzzle::{Lesson, Puzzle};
use ninesquare_engine::minesweeper::{ProofKind, Reading};
use serde::{Deserialize, Serialize};

use super::rating::Rating;
use super::rush::Rush;
use crate::storage::json::{ReadError, Stored};

/// The right answers in a row that pass a lesson.
pub const IN_A_ROW: u8 = 3;

/// How far the player has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The right answers in a row, by each lesson's key. A lesson that is passed stays so.
    lessons: BTreeMap<String, u8>,
    /// For the mixed stream.
    pub rating: Rating,
    /// The best score in Rush.
    pub rush: u32,
    /// The deductions found and missed in puzzles.
    pub reading: Reading,
}

impl Progress {
    /// The right answers in a row in `lesson`, up to [`IN_A_ROW`].
    pub fn in_a_row(&self, lesson: Lesson) -> u8 {
        self.lessons.get(lesson.key()).map_or(0, |&count| count.min(IN_A_ROW))
    }

    /// Whether `lesson` is passed.
    pub fn has_passed(&self, lesson: Lesson) -> bool {
        self.in_a_row(lesson) == IN_A_ROW
    }

    /// How many lessons are passed.
    pub fn passed(&self) -> usize {
        Lesson::ALL.iter().filter(|&&lesson| self.has_passed(lesson)).count()
    }

    /// The first lesson that is not passed.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.iter().copied().find(|&lesson| !self.has_passed(lesson))
    }

    /// Counts an exercise of `lesson`.
    pub fn count_exercise(&mut self, lesson: Lesson, is_solved: bool) {
        if !self.has_passed(lesson) {
            let count = if is_solved { self.in_a_row(lesson) + 1 } else { 0 };
            self.lessons.insert(lesson.key().into(), count);
        }
    }

    /// Counts a puzzle that took `ms` in the reading.
    pub fn count_puzzle(&mut self, puzzle: &Puzzle, is_solved: bool, ms: u32) {
        let (kind, mut one) = (puzzle.kind(), Reading::default());
        one.count(kind.filter(|_| is_solved), kind.filter(|_| !is_solved), ms);
        self.reading += &one;
    }

    /// Moves the rating. Only the mixed stream does so: a theme tells the player what to look for.
    pub fn count_mixed(&mut self, puzzle: &Puzzle, is_solved: bool) {
        self.rating = self.rating.after(puzzle.difficulty(), is_solved);
    }

    /// Keeps a score of Rush if it is the best, even of a run that is never finished.
    pub fn count_rush(&mut self, run: &Rush) {
        self.rush = self.rush.max(run.score);
    }

    /// Takes each part from whichever is further on. A sum would grow with each import.
    pub(crate) fn merge(&mut self, theirs: Progress) {
        let chances = |reading: &Reading| -> u64 {
            ProofKind::ALL.iter().map(|&kind| u64::from(reading.skill(kind).chances)).sum()
        };
        self.rush = self.rush.max(theirs.rush);
        for (key, count) in theirs.lessons {
            let own = self.lessons.entry(key).or_default();
            *own = count.max(*own);
        }
        if theirs.rating.puzzles > self.rating.puzzles {
            self.rating = theirs.rating;
        }
        if chances(&theirs.reading) > chances(&self.reading) {
            self.reading = theirs.reading;
        }
    }
}

impl Stored for Progress {
    type Fields = Progress;

    fn to_fields(&self) -> Progress {
        self.clone()
    }

    fn from_fields(progress: Progress) -> Result<Progress, ReadError> {
        Ok(progress)
    }
}
