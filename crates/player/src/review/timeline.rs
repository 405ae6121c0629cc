//! A finished game along its clock, and the moments that a review points out.

use std::cmp::Reverse;

use ninesquare_engine::minesweeper::{Analysis, Assessment, Game, Move, Quality, Status};
use serde::{Deserialize, Serialize};

/// The most guesses that are pointed out: the last ones.
const MAX_GUESSES: usize = 40;

/// What makes a move worth a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// It was no certain move.
    Graded(Quality),
    /// These milliseconds before it were long for this player.
    Pause(u32),
}

/// A move worth a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// The move's place in the game, which is also how many were made before it.
    pub index: usize,
    /// What there is to see.
    pub kind: Kind,
}

/// How many moves were made by `ms`.
pub fn move_count_at(moves: &[Move], ms: u32) -> usize {
    moves.partition_point(|step| step.at_ms <= ms)
}

/// The clock once `made` moves were made.
pub fn time_at(moves: &[Move], move_count: usize) -> u32 {
    moves[..move_count].last().map_or(0, |step| step.at_ms)
}

/// The key moments, the gravest first: the move that lost, mistakes, pauses from the longest down,
/// and then the guesses that were sound.
pub fn moments(game: &Game, analysis: &Analysis) -> Vec<Moment> {
    let is_doubtful = |it: &&Assessment| !matches!(it.quality, Quality::Certain | Quality::Unknown);
    let guesses = analysis.assessments.iter().rev().filter(is_doubtful).take(MAX_GUESSES);
    let guesses = guesses.map(|it| (it.index, Kind::Graded(it.quality)));
    let pauses = analysis.pauses.iter().map(|it| (it.index, Kind::Pause(it.ms)));
    let moment = |(index, kind): (u32, Kind)| Moment { index: index as usize, kind };
    let mut all: Vec<Moment> = guesses.chain(pauses).map(moment).collect();
    all.sort_by_key(|moment| moment.index);
    let is_fatal = |index| game.status() == Status::Lost && index + 1 == game.moves().len();
    all.sort_by_key(|moment| match moment.kind {
        Kind::Graded(_) if is_fatal(moment.index) => (0, Reverse(0)),
        Kind::Graded(Quality::NeedlessGuess | Quality::PoorGuess) => (1, Reverse(0)),
        Kind::Pause(ms) => (2, Reverse(ms)),
        Kind::Graded(_) => (3, Reverse(0)),
    });
    all
}

#[cfg(test)]
mod tests {
    use ninesquare_engine::minesweeper::{Action, CellId, Start, analyse};
    use ninesquare_engine::testing;

    use super::*;

    #[test]
    fn the_losing_move_comes_first_and_each_moment_is_just_before_its_move() {
        let clicks = [(0, 0), (12, 300), (10, 1_800), (19, 2_100), (13, 2_400)];
        let moves =
            clicks.map(|(at, at_ms)| Move { action: Action::Open, cell: CellId::new(at), at_ms });
        let game = testing::game(".....\n.....\n.*.*.\n*....").replay(&moves).unwrap();
        let found = moments(&game, &analyse(&game, Start::Protected));
        let due = [(4, Kind::Graded(Quality::Blunder)), (2, Kind::Pause(1_500))];
        assert_eq!(found, due.map(|(index, kind)| Moment { index, kind }));
        assert_eq!([299, 300, 9_000].map(|ms| move_count_at(&moves, ms)), [1, 2, 5]);
    }
}
