//! A puzzle's solution, and why a wrong answer is wrong.

use ninesquare_engine::minesweeper::puzzle::{Goal, Puzzle};
use ninesquare_engine::minesweeper::{CellId, Hint, solve};
use ninesquare_player::language::Language;

use super::parts::{Explanation, Tone};
use super::phrase::{Writer, chance};
use super::proof;
use super::text::Text;

const BEST_GUESS: Text = Text("Best guess", "最佳猜测");
const NONE_IS_SAFE: Text = Text("No cell is sure to be safe.", "没有确定安全的格子。");
const ORANGE: Text = Text("the orange {0:cell/cells}", "橙色格子");
const LOWEST_RISK: Text = Text(
    "{0} {0:has/have} the lowest risk of a mine: {1}%. Every other cell has {2}% or more.",
    "{0}踩雷的概率最低，是 {1}%；其余格子至少有 {2}%。",
);

// Each is a title and its text.
const MAY_BE_A_MINE: [Text; 2] = [
    Text("Could be a mine", "可能是雷"),
    Text(
        "The mines now shown fit every number, and one is in that cell.",
        "现在画出的这些雷符合所有数字，而那一格正好有雷。",
    ),
];
const IS_A_MINE: [Text; 2] = [
    Text("Always a mine", "一定是雷"),
    Text(
        "The mines now shown fit every number. However you fit them, one is in that cell.",
        "现在画出的这些雷符合所有数字。不管换成哪种摆法，那一格都有雷。",
    ),
];
const MAY_BE_SAFE: [Text; 2] = [
    Text("Need not be a mine", "不一定是雷"),
    Text(
        "The mines now shown fit every number, and none is in that cell.",
        "现在画出的这些雷符合所有数字，而那一格没有雷。",
    ),
];
const TOO_RISKY: [Text; 2] = [
    Text("Riskier", "风险更高"),
    Text(
        "That cell's risk is {0}%. The mines now shown fit every number, and one is there.",
        "那一格踩雷的概率是 {0}%。现在画出的这些雷符合所有数字，而那一格正好有雷。",
    ),
];

/// One step of the solution; with none, the odds of the best guess.
pub(crate) fn explain_solution(
    puzzle: &Puzzle,
    step: Option<&Hint>,
    language: Language,
) -> Explanation {
    let mut writer = Writer::new(puzzle.diagram().size(), language);
    if let Some(proof) = step.and_then(Hint::proof) {
        proof::reason(&mut writer, proof);
        return writer.finish(proof::title(proof));
    }
    let (best, others) =
        (puzzle.diagram().position().covered()).partition(|&it| puzzle.answer(it).is_some());
    let cells = writer.named(ORANGE, Tone::Guess, None, &Vec::from_iter(puzzle.answers()));
    let [lowest, next] = [best, others].map(|cells: Vec<_>| chance(lowest_risk(puzzle, &cells)));
    writer.say(NONE_IS_SAFE, &[]);
    writer.say(LOWEST_RISK, &[&cells, &lowest, &next]);
    writer.finish(BEST_GUESS)
}

/// What the counterexample to `cell` shows.
pub(crate) fn explain_miss(puzzle: &Puzzle, cell: CellId, language: Language) -> Explanation {
    let (mut writer, risk) =
        (Writer::new(puzzle.diagram().size(), language), lowest_risk(puzzle, &[cell]));
    let [title, text] = match puzzle.goal() {
        Goal::Flag => MAY_BE_SAFE,
        _ if risk == 1.0 => IS_A_MINE,
        Goal::Guess => TOO_RISKY,
        _ => MAY_BE_A_MINE,
    };
    writer.say(text, &[&chance(risk)]);
    writer.finish(title)
}

fn lowest_risk(puzzle: &Puzzle, cells: &[CellId]) -> f64 {
    let odds = solve(puzzle.diagram().position()).ok();
    cells.iter().filter_map(|&cell| odds.as_ref()?.risk(cell)).fold(1.0, f64::min)
}
