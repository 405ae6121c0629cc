//! The course: what each lesson asks for, and which positions teach it.

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::goal::Goal;
use super::posed::Puzzle;
use super::theme::Theme;
use crate::minesweeper::advice::Reason;
use crate::minesweeper::{Diagram, ProofKind};

/// In a lesson on guessing: the most cells to choose from, and how much riskier each wrong one is.
const MOST_GUESSES: usize = 12;
const RISK_GAP: f64 = 0.15;

/// One idea of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Lesson {
    /// What a number means.
    Numbers,
    /// Finding a mine, and flagging it.
    Flags,
    /// Opening round a number that has its flags.
    Chords,
    /// Two 1s side by side.
    OneOne,
    /// A 1 and a 2 side by side.
    OneTwo,
    /// 1-2-1.
    OneTwoOne,
    /// 1-2-2-1.
    OneTwoTwoOne,
    /// Patterns that show once the known mines are taken off.
    Hidden,
    /// Two numbers round a corner or in a hole.
    Corners,
    /// Counting the mines left.
    Counting,
    /// Supposing a mine, and following it to a clash.
    WhatIf,
    /// Choosing the lowest risk.
    Guessing,
}

impl Lesson {
    /// The course, in order.
    pub const ALL: &[Lesson] = &[
        Lesson::Numbers,
        Lesson::Flags,
        Lesson::Chords,
        Lesson::OneOne,
        Lesson::OneTwo,
        Lesson::OneTwoOne,
        Lesson::OneTwoTwoOne,
        Lesson::Hidden,
        Lesson::Corners,
        Lesson::Counting,
        Lesson::WhatIf,
        Lesson::Guessing,
    ];

    /// Its name in links and stored data.
    pub fn key(self) -> &'static str {
        match self {
            Lesson::Numbers => "numbers",
            Lesson::Flags => "flags",
            Lesson::Chords => "chords",
            Lesson::OneOne => "1-1",
            Lesson::OneTwo => "1-2",
            Lesson::OneTwoOne => "1-2-1",
            Lesson::OneTwoTwoOne => "1-2-2-1",
            Lesson::Hidden => "hidden",
            Lesson::Corners => "corners",
            Lesson::Counting => "counting",
            Lesson::WhatIf => "what-if",
            Lesson::Guessing => "guessing",
        }
    }

    /// The small position that shows its idea.
    pub fn example(self) -> Puzzle {
        let position = match self {
            Lesson::Numbers => "4x4x2-0000 0111 01fc 01cc",
            Lesson::Flags => "4x4x2-0000 0111 01cc 01cc",
            Lesson::Chords => "5x3x3-ccccc 1f1cc 111cc",
            Lesson::OneOne => "5x3x2-ccccc 11111 00000",
            Lesson::OneTwo => "7x3x4-ccccccc 1112221 0000000",
            Lesson::OneTwoOne => "5x3x2-ccccc 11211 00000",
            Lesson::OneTwoTwoOne => "8x3x4-cccccccc 11122111 00000000",
            Lesson::Hidden => "5x4x3-ccccc 12321 01f10 01110",
            Lesson::Corners => "5x4x3-ccccc cc1cc 11111 00000",
            Lesson::Counting => "4x2x1-cc10 cc10",
            Lesson::WhatIf => "4x4x4-01cc 12cc cccc cccc",
            Lesson::Guessing => "5x2x2-ccc10 ccc10",
        };
        let diagram: Diagram = position.replace(' ', "").parse().expect("an example is a position");
        Draft::new(&diagram, self.goal()).and_then(Puzzle::of).expect("an example has an answer")
    }

    pub(super) fn goal(self) -> Goal {
        match self {
            Lesson::Flags => Goal::Flag,
            Lesson::Chords => Goal::Chord,
            Lesson::Guessing => Goal::Guess,
            _ => Goal::Open,
        }
    }

    /// The theme whose logic its positions need.
    pub(super) fn theme(self) -> Theme {
        match self {
            Lesson::Numbers | Lesson::Flags | Lesson::Chords => Theme::OneNumber,
            Lesson::Counting => Theme::MineTotal,
            Lesson::WhatIf | Lesson::Guessing => Theme::WhatIf,
            _ => Theme::Patterns,
        }
    }

    /// The named pattern that it shows in plain sight, with its numbers.
    fn pattern(self) -> Option<(ProofKind, &'static [u8])> {
        match self {
            Lesson::OneOne => Some((ProofKind::OneOne, &[1, 1])),
            Lesson::OneTwo => Some((ProofKind::OneTwo, &[1, 2])),
            Lesson::OneTwoOne => Some((ProofKind::OneTwoOne, &[1, 2, 1])),
            Lesson::OneTwoTwoOne => Some((ProofKind::OneTwoTwoOne, &[1, 2, 2, 1])),
            _ => None,
        }
    }

    /// Whether `diagram` is worth solving. It is cheap to see that a pattern's numbers are missing.
    pub(super) fn may_fit(self, diagram: &Diagram) -> bool {
        let (size, position) = (diagram.size(), diagram.position());
        let Some((_, numbers)) = self.pattern() else { return true };
        let runs_from = |(column, row): (usize, usize), (across, down): (usize, usize)| {
            numbers.iter().enumerate().all(|(step, &number)| {
                let cell = size.at(column + step * across, row + step * down);
                cell.and_then(|cell| position.number(cell)) == Some(number)
            })
        };
        size.cells()
            .map(|cell| size.locate(cell))
            .any(|at| runs_from(at, (1, 0)) || runs_from(at, (0, 1)))
    }

    /// Whether `draft` needs this idea, and nothing that comes later in the course.
    pub(super) fn fits(self, draft: &Draft) -> bool {
        let proof = match draft.proofs().collect::<Vec<_>>()[..] {
            [] => return is_clear_guess(draft),
            [proof] if Theme::of(proof.kind()).logic() == self.theme().logic() => proof,
            _ => return false,
        };
        let in_plain_sight = proof.clues.iter().all(|clue| clue.number == clue.need);
        let on_a_wall = match &proof.reason {
            Reason::Pair { shared, abreast, .. } => {
                *abreast && draft.diagram.size().distance(shared[0], shared[1]) == 1
            }
            _ => true,
        };
        match self {
            Lesson::Numbers => true,
            Lesson::Flags => !proof.mines.is_empty(),
            Lesson::Chords => proof.safe.len() > 1,
            Lesson::Hidden => !in_plain_sight && on_a_wall && proof.kind() != ProofKind::TwoNumbers,
            Lesson::Corners => in_plain_sight && !on_a_wall,
            Lesson::Counting => {
                matches!(proof.reason, Reason::Count { apart: true, .. })
                    && (1..=2).contains(&proof.clues.len())
            }
            Lesson::WhatIf => proof.kind() == ProofKind::WhatIf && proof.clues.len() == 3,
            _ => {
                in_plain_sight && on_a_wall && self.pattern().is_some_and(|it| it.0 == proof.kind())
            }
        }
    }
}

/// Whether a guess is needed, and the best stands out among a few cells.
fn is_clear_guess(draft: &Draft) -> bool {
    let risks = || draft.choices().filter_map(|cell| draft.odds.risk(cell));
    let lowest = risks().fold(1.0, f64::min);
    let close = risks().filter(|&risk| risk < lowest + RISK_GAP).count();
    lowest > 0.0 && close == draft.answers.len() && risks().count() <= MOST_GUESSES
}
