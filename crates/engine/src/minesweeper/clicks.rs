//! Clicks, counted as the community counts them.

use serde::{Deserialize, Serialize};

use super::{Action, Face, Game, Move, Status};

/// A game's clicks by kind, wasted ones too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    /// Clicks to open a cell.
    pub left: u32,
    /// Clicks to set or take off a mark.
    pub right: u32,
    /// Chords, which the community also calls double clicks.
    pub chord: u32,
    /// Those that opened a safe cell, chorded something open, or first flagged a mine.
    pub effective: u32,
}

impl Clicks {
    /// Counts the clicks of a game.
    pub fn of(game: &Game) -> Clicks {
        let mut clicks = Clicks::default();
        for (step, usage) in game.moves().iter().zip(click_uses(game)) {
            if usage == ClickUse::Uncounted {
                continue;
            }
            match step.action {
                Action::Open => clicks.left += 1,
                Action::Chord => clicks.chord += 1,
                Action::Flag | Action::Question | Action::Unmark => clicks.right += 1,
            }
            clicks.effective += u32::from(usage != ClickUse::Wasted);
        }
        clicks
    }

    /// Left, right and chord together.
    pub fn total(self) -> u32 {
        self.left.saturating_add(self.right).saturating_add(self.chord)
    }
}

/// What a click was good for. It depends on the layout, so it must not show while a game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClickUse {
    /// It came before the first opening, and the board was bare of marks after it.
    Uncounted,
    /// It opened something, or set a flag that a chord then relied on.
    Effective,
    /// It first flagged a mine, which counts as effective, but no chord relied on the flag.
    UnneededFlag,
    /// Any other click: it changed nothing, opened a mine, or set or took off another mark.
    Wasted,
}

/// The use of each of a game's moves.
pub fn click_uses(game: &Game) -> Vec<ClickUse> {
    let mut uses = vec![ClickUse::Uncounted; uncounted(game)];
    let mut board = game.rewound(0);
    let mut first_flags = vec![None; game.size().area()];
    for &step in &game.moves()[uses.len()..] {
        let is_mine = game.layout().is_some_and(|layout| layout.is_mine(step.cell));
        let is_changed = !board.apply(step).is_empty();
        let first_flag = &mut first_flags[step.cell.index()];
        let usage = match step.action {
            Action::Open if is_changed && !is_mine => ClickUse::Effective,
            Action::Flag if is_changed && is_mine && first_flag.is_none() => {
                *first_flag = Some(uses.len());
                ClickUse::UnneededFlag
            }
            Action::Chord if is_changed => {
                let around = game.size().neighbours(step.cell);
                let flags = around.filter(|&near| board.face(near) == Face::Flag);
                for index in flags.filter_map(|flag| first_flags[flag.index()]) {
                    uses[index] = ClickUse::Effective;
                }
                ClickUse::Effective
            }
            _ => ClickUse::Wasted,
        };
        uses.push(usage);
    }
    uses
}

/// How many of the first moves don't count: until a cell opens, the count starts again whenever
/// the board has no mark.
pub(super) fn uncounted(game: &Game) -> usize {
    let (mut board, mut marks, mut uncounted) = (game.rewound(0), 0, 0);
    for (count, &step) in (1..).zip(game.moves()) {
        marks = marks_after(&mut board, step, marks);
        if board.status() != Status::Ready {
            break;
        } else if marks == 0 {
            uncounted = count;
        }
    }
    uncounted
}

/// Makes a move, and gives the number of marks from that before it. It holds until a cell opens.
pub(super) fn marks_after(board: &mut Game, step: Move, marks: usize) -> usize {
    let is_marked = |board: &Game| matches!(board.face(step.cell), Face::Flag | Face::Question);
    let others = marks.saturating_sub(is_marked(board).into());
    board.apply(step);
    others + usize::from(is_marked(board))
}
