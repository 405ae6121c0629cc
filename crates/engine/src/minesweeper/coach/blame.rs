//! The one deduction that a move is about. The verdict, the review, the drill and the player's
//! figures all take it from here.

use serde::{Deserialize, Serialize};

use super::advice::Proof;
use super::board::Board;
use super::choose::STEPS;
use super::derive::{Preference, derive};
use super::facts::Facts;
use super::tally::Budget;
use crate::minesweeper::{Action, CellId, Diagram, Game, Move, Odds, Position};

/// A safe cell that is this much farther than the nearest is as near, if it is easier to see.
const AS_NEAR: usize = 1;

/// The place on a board that a drill asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    /// The cell that the player acted on. Of a chord that lost, it is the mine that it hit.
    pub played: CellId,
    /// The certain cell whose proof the player needed.
    pub decided: CellId,
}

/// The deduction that a move is about.
pub(super) struct Blame {
    pub proof: Proof,
    pub focus: Focus,
    /// Whether it proves that the move opened a mine.
    pub is_of_hit: bool,
}

/// For `step` as the next move of `game`: the proof of a mine that it opens or flags, of a wrong
/// flag that misled it, or of the cells that it rightly opens; else of the nearest safe cell.
pub(super) fn blame(
    game: &Game,
    step: Move,
    (position, facts): (&Position, &Facts),
    budget: &mut Budget,
) -> Option<Blame> {
    let (size, flags) = (game.size(), Vec::from_iter(game.flags()));
    let opened = game.targets(step.action, step.cell);
    let among = |all: &[CellId], cells: &[CellId]| {
        Vec::from_iter(all.iter().copied().filter(|cell| cells.contains(cell)))
    };
    let acted_on = if step.action == Action::Flag { &[step.cell] } else { &opened[..] };
    let mines = among(&facts.mines, acted_on);
    // The layout only tells where the loss was; no proof uses it.
    let hit = opened.iter().copied().find(|&it| game.layout().is_some_and(|all| all.is_mine(it)));
    let played = mines.first().copied().or(hit).unwrap_or(step.cell);

    let beside = Vec::from_iter(size.neighbours(step.cell).filter(|cell| flags.contains(cell)));
    let (misleading, rightly_opened) = (among(&facts.safe, &beside), among(&facts.safe, &opened));
    let safe = if !mines.is_empty() {
        Vec::new()
    } else if !opened.is_empty() && rightly_opened.len() == opened.len() {
        rightly_opened
    } else if !misleading.is_empty() {
        misleading
    } else {
        let distance = |&cell: &CellId| size.distance(played, cell);
        let reach = facts.safe.iter().map(distance).min()? + AS_NEAR;
        facts.safe.iter().copied().filter(|cell| distance(cell) <= reach).collect()
    };
    let board = facts.board(position, &flags, Some(played));
    let proof = derive(&board, (&safe, &mines), Preference::Kind, budget)?;
    let (wanted, proved) =
        if mines.is_empty() { (&safe, &proof.safe) } else { (&mines, &proof.mines) };
    let decided = among(wanted, proved).into_iter().min_by_key(|&cell| board.distance(cell))?;
    let is_of_hit = !mines.is_empty() && !opened.is_empty();
    let played = if is_of_hit { decided } else { played };
    Some(Blame { proof, focus: Focus { played, decided }, is_of_hit })
}

/// The proof that [`blame`] gave, for a drill. Every flag must be provably right. `None` unless the
/// focus has a certain cell without a flag.
pub fn proof_in_focus(diagram: &Diagram, odds: &Odds, focus: Focus) -> Option<Proof> {
    let mut board = Board::new(diagram.position(), diagram.flags(), Some(focus.played));
    board.learn(diagram.flags().iter().copied());
    let cell = [focus.decided];
    let wanted: (&[CellId], &[CellId]) = match odds.risk(focus.decided)? {
        0.0 => (&cell, &[]),
        1.0 => (&[], &cell),
        _ => return None,
    };
    derive(&board, wanted, Preference::Kind, &mut Budget(STEPS))
}
