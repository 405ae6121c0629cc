//! Puzzles and lessons, with their words.

use ninesquare_engine::minesweeper::puzzle::{Lesson, Order, Puzzle, PuzzleError, make};
use ninesquare_engine::minesweeper::{CellId, Diagram, Layout};
use ninesquare_player::language::Language;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::explanation::{
    Explanations, explain_lesson, explain_miss, explain_solution, in_each_language,
};
use crate::job::{Context, Job};

/// A puzzle with its solution, so that the proof is there the moment it is answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Posed {
    /// The position and its answers.
    pub puzzle: Puzzle,
    /// Each step in words, with the mines that the steps before it have found. Never empty.
    pub steps: Vec<(Explanations, Vec<CellId>)>,
}

impl From<Puzzle> for Posed {
    fn from(puzzle: Puzzle) -> Posed {
        let solution = puzzle.solution();
        let step = |at: usize| {
            let found = solution[..at].iter().flat_map(|step| step.mines()).copied().collect();
            (in_each_language(|it| explain_solution(&puzzle, solution.get(at), it)), found)
        };
        Posed { steps: (0..solution.len().max(1)).map(step).collect(), puzzle }
    }
}

/// A fresh puzzle.
// `benches/trainer/chromium.js` writes this job by hand.
#[derive(Serialize, Deserialize)]
pub struct MakePuzzle {
    /// What is wanted.
    pub order: Order,
    /// For the maker's generator.
    pub seed: u64,
}

impl Job for MakePuzzle {
    const NAME: &'static str = "make-puzzle";
    type Output = Posed;

    async fn run(self, _: &mut Context<'_>) -> Posed {
        make(self.order, self.seed).into()
    }
}

/// The puzzle of a link or a drill.
#[derive(Serialize, Deserialize)]
pub struct SetPuzzle(pub Diagram);

impl Job for SetPuzzle {
    const NAME: &'static str = "set-puzzle";
    type Output = Result<Posed, PuzzleError>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        Puzzle::new(&self.0).map(Posed::from)
    }
}

/// A lesson's idea in each language, by `Language as usize`, and its example.
#[derive(Serialize, Deserialize)]
pub struct Introduce(pub Lesson);

impl Job for Introduce {
    const NAME: &'static str = "introduce";
    type Output = (Vec<String>, Posed);

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        let idea = Language::VARIANTS.iter().map(|&language| explain_lesson(self.0, language));
        (idea.collect(), self.0.example().into())
    }
}

/// Why an answer is wrong.
#[derive(Serialize, Deserialize)]
pub struct Refute {
    /// What was asked.
    pub puzzle: Puzzle,
    /// The answer.
    pub cell: CellId,
}

/// A layout in which an answer goes wrong.
#[derive(Serialize, Deserialize)]
pub struct Refutation {
    /// It fits every number, and the mine total.
    pub layout: Layout,
    /// What it shows.
    pub explanations: Explanations,
}

impl Job for Refute {
    const NAME: &'static str = "refute";
    type Output = Option<Refutation>;

    async fn run(self, _: &mut Context<'_>) -> Self::Output {
        let layout = self.puzzle.counterexample(self.cell)?;
        let explanations = in_each_language(|it| explain_miss(&self.puzzle, self.cell, it));
        Some(Refutation { layout, explanations })
    }
}

#[cfg(test)]
mod tests {
    use ninesquare_engine::minesweeper::puzzle::Theme;

    use super::*;
    use crate::explanation::{Explanation, Piece};

    fn words(explanation: &Explanation) -> String {
        let pieces = explanation.reason.iter();
        pieces.map(|(Piece::Words(words) | Piece::Chip { words, .. })| &words[..]).collect()
    }

    #[test]
    fn each_solution_ends_on_an_answer_and_has_no_gap_in_its_words() {
        let lessons = Lesson::ALL.iter().map(|&lesson| Order::Lesson(lesson));
        let orders = lessons.chain(Theme::ALL.iter().map(|&theme| Order::Theme(theme)));
        let made = orders.flat_map(|order| (0..5).map(move |seed| make(order, seed)));
        for puzzle in made.chain(Lesson::ALL.iter().map(|lesson| lesson.example())) {
            let Posed { puzzle, steps } = puzzle.into();
            for words in steps.iter().flat_map(|step| &step.0).map(words) {
                assert!(!words.is_empty() && !words.contains(['{', '}']), "{words}");
            }
            let mut paints = steps.last().unwrap().0[0].paints.iter();
            assert!(paints.any(|it| it.tone.is_answer() && puzzle.answer(it.cell).is_some()));
        }
    }

    #[test]
    fn a_guess_is_told_with_its_odds() {
        let Posed { puzzle, steps } = Lesson::Guessing.example().into();
        let best = "No cell is sure to be safe. The orange cells have the lowest risk of a mine: \
                    25%. Every other cell has 50% or more.";
        assert_eq!(words(&steps[0].0[0]), best);
        let miss = explain_miss(&puzzle, CellId::new(2), Language::En);
        assert!(words(&miss).starts_with("That cell's risk is 50%."));
    }
}
