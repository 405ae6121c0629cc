//! Makes puzzles by playing small random boards, and keeping a moment that fits the order.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::difficulty::difficulty;
use super::draft::Draft;
use super::goal::Goal;
use super::lesson::Lesson;
use super::plain::{flagged, opened, rounds};
use super::posed::Puzzle;
use super::theme::{Pattern, Theme};
use crate::minesweeper::advice::{Clash, Proof, Reason};
use crate::minesweeper::deal::stalls;
use crate::minesweeper::solver::fitting::needs_total;
use crate::minesweeper::{CellId, Deal, Diagram, Field, Logic, Position};

/// The sides of a puzzle's board and of a lesson's. Eight cells fit a phone at a finger's width.
const SIDES: RangeInclusive<u32> = 7..=8;
const LESSON_SIDES: RangeInclusive<u32> = 6..=7;
/// From the density of Intermediate to a little over Expert's.
const PERCENT_MINES: RangeInclusive<u32> = 16..=23;

/// With fewer numbers than one in so many cells, the same openings keep coming back.
const CELLS_PER_NUMBER: usize = 4;

/// A longer solution is no pleasure to read.
const MOST_STEPS: usize = 2;
const MOST_CLUES: usize = 6;

/// A puzzle this close to the difficulty that was ordered will do. Else the closest of so many,
/// which are fewer where each takes long to find.
const CLOSE_ENOUGH: u16 = 40;
const ONE_NUMBER_CANDIDATES: usize = 40;
const CANDIDATES: usize = 10;

/// The puzzle that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// One under this theme.
    Theme(Theme),
    /// One of any theme, near this [difficulty](Puzzle::difficulty).
    Near(u16),
    /// An exercise for this lesson.
    Lesson(Lesson),
    /// One whose hardest step is this pattern.
    Pattern(Pattern),
}

/// A fresh puzzle. In one release, a seed gives the same puzzle on every machine.
pub fn make(order: Order, seed: u64) -> Puzzle {
    let mut maker = Maker(Xoshiro256PlusPlus::seed_from_u64(seed));
    let draft = match order {
        Order::Theme(theme) => maker.find(theme, None),
        Order::Near(wanted) => maker.near(wanted),
        Order::Lesson(lesson) => maker.find(lesson.theme(), Some(lesson)),
        Order::Pattern(pattern) => std::iter::repeat_with(|| maker.find(Theme::Patterns, None))
            .find(|draft| draft.kind() == Some(pattern.kind()))
            .expect("the search has no end"),
    };
    Puzzle::of(draft).expect("the layouts of a small board can be counted")
}

/// The difficulties at which a theme has plenty of puzzles.
fn range(theme: Theme) -> RangeInclusive<u16> {
    match theme {
        Theme::OneNumber => 0..=1050,
        Theme::Patterns => 1000..=1550,
        Theme::TwoNumbers => 1350..=1800,
        Theme::MineTotal => 1550..=2100,
        Theme::WhatIf => 1900..=u16::MAX,
    }
}

struct Maker(Xoshiro256PlusPlus);

impl Maker {
    fn pick(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    fn near(&mut self, wanted: u16) -> Draft {
        let themes = Vec::from_iter(Theme::ALL.iter().filter(|&&it| range(it).contains(&wanted)));
        let theme = *themes[self.pick(themes.len())];
        let gap = |draft: &Draft| difficulty(draft).abs_diff(wanted);
        let mut best = self.find(theme, None);
        for _ in 1..if theme == Theme::OneNumber { ONE_NUMBER_CANDIDATES } else { CANDIDATES } {
            if gap(&best) > CLOSE_ENOUGH {
                best = std::cmp::min_by_key(best, self.find(theme, None), gap);
            }
        }
        best
    }

    /// Every order is met by a fair share of boards, so this ends soon.
    fn find(&mut self, theme: Theme, lesson: Option<Lesson>) -> Draft {
        let goal = lesson.map_or(Goal::Open, Lesson::goal);
        loop {
            let mut moments = self.play(theme.logic(), lesson.map_or(SIDES, |_| LESSON_SIDES));
            // Taken in order, they would nearly all be openings.
            while !moments.is_empty() {
                let mut diagram = moments.swap_remove(self.pick(moments.len()));
                let is_bare = theme == Theme::OneNumber && lesson.is_none() && self.0.random();
                if is_bare || goal == Goal::Flag {
                    diagram = Diagram::with_flags(diagram.position(), &[]);
                }
                if is_promising(diagram.position(), theme, goal)
                    && lesson.is_none_or(|lesson| lesson.may_fit(&diagram))
                    && let Ok(draft) = Draft::new(&diagram, goal)
                    && is_fair(&draft)
                    && lesson
                        .map_or(draft.kind().map(Theme::of) == Some(theme), |it| it.fits(&draft))
                {
                    return draft;
                }
            }
        }
    }

    /// The moments of a new game at which nothing weaker than `logic` gets on. Their flags are those
    /// that the weaker logic sets, so they give nothing away.
    fn play(&mut self, logic: Logic, sides: RangeInclusive<u32>) -> Vec<Diagram> {
        let [width, height] = [sides.clone(), sides].map(|it| self.0.random_range(it) as usize);
        let mines = width * height * self.0.random_range(PERCENT_MINES) as usize / 100;
        let start = CellId::new(self.pick(width * height) as u16);
        let field = Field::new(width, height, mines, Deal::Opening).ok();
        let layout = field.and_then(|field| field.scatter(Deal::Opening, start, &mut self.0));
        let layout = layout.expect("the mines leave room for an opening");
        match logic {
            Logic::Simple => {
                let covered = Position::new(layout.size(), mines, |_| None);
                rounds(&opened(&covered, &layout, vec![start]), &layout)
            }
            Logic::Patterns => {
                let stalls = stalls(&layout, start, Logic::Simple);
                stalls.iter().map(|stall| flagged(stall.position())).collect()
            }
            Logic::Deep => stalls(&layout, start, Logic::Patterns),
        }
    }
}

/// The checks that cost far less than a proof: the game is under way, and Deep logic needs the mine
/// total just if the theme does.
fn is_promising(position: &Position, theme: Theme, goal: Goal) -> bool {
    let size = position.size();
    let numbers = size.cells().filter(|&cell| position.number(cell) > Some(0));
    let is_deep = theme.logic() == Logic::Deep && goal == Goal::Open;
    numbers.count() >= size.area() / CELLS_PER_NUMBER
        && (!is_deep || needs_total(position) == (theme == Theme::MineTotal))
}

/// Whether a click at random would mostly fail, and the coach can tell the solution in brief.
fn is_fair(draft: &Draft) -> bool {
    let is_brief = |proof: &Proof| {
        proof.clues.len() <= MOST_CLUES
            && !matches!(proof.reason, Reason::Suppose { clash: Clash::Tangle { .. }, .. })
    };
    2 * draft.answers.len() < draft.choices().count()
        && draft.steps.len() <= MOST_STEPS
        && draft.proofs().all(is_brief)
}
