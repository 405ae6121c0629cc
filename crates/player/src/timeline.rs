//! A finished game along its clock: what a review plots, and what it points out.

use ninesquare_engine::minesweeper::{Game, Grade, Graded, Move};

/// A think is long if it takes this long, and this many times the game's mean.
const LONG_THINK_MS: u32 = 3_000;
const LONG_THINK_MEANS: u32 = 4;
/// The most moments of each kind that are pointed out; the last guesses and the longest thinks.
const MAX_GUESSES: usize = 40;
const MAX_THINKS: usize = 8;

/// What makes a move worth a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It was no certain move.
    Graded(Grade),
    /// The milliseconds before the move.
    Think(u32),
}

/// A move worth a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// How many moves have been made at it: a guess is shown played, and a think before its move.
    pub made: usize,
    /// What there is to see.
    pub kind: Kind,
}

/// How many moves were made by `ms`.
pub fn made_by(moves: &[Move], ms: u32) -> usize {
    moves.partition_point(|step| step.at_ms <= ms)
}

/// The clock once `made` moves were made.
pub fn time_at(moves: &[Move], made: usize) -> u32 {
    moves[..made].last().map_or(0, |step| step.at_ms)
}

/// The guesses, blunders and long thinks, in order.
pub fn moments(game: &Game, grades: &[Graded]) -> Vec<Moment> {
    let moves = game.moves();
    let think = |made: usize| moves[made].at_ms - time_at(moves, made);
    let mean = game.time_ms() / moves.len().max(1) as u32;
    let least = LONG_THINK_MS.max(mean.saturating_mul(LONG_THINK_MEANS).min(game.time_ms() / 4));
    let mut longest: Vec<usize> = Vec::new();
    for made in (0..moves.len()).filter(|&made| think(made) >= least) {
        longest.insert(longest.partition_point(|&other| think(other) >= think(made)), made);
        longest.truncate(MAX_THINKS);
    }
    let thinks = longest.into_iter().map(|made| Moment { made, kind: Kind::Think(think(made)) });
    let doubtful =
        grades.iter().rev().filter(|it| !matches!(it.grade, Grade::Certain | Grade::Unknown));
    let guesses = doubtful.take(MAX_GUESSES);
    let guesses =
        guesses.map(|it| Moment { made: it.index as usize + 1, kind: Kind::Graded(it.grade) });
    let mut all: Vec<Moment> = Vec::new();
    for moment in guesses.chain(thinks) {
        all.insert(all.partition_point(|other| other.made <= moment.made), moment);
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use ninesquare_engine::minesweeper::formats::read_board;
    use ninesquare_engine::minesweeper::{Action, CellId, review};

    #[test]
    fn guesses_and_long_thinks_are_pointed_out_in_order() {
        let clicks = [(4, 0), (3, 200), (1, 9_000)];
        let moves =
            clicks.map(|(at, at_ms)| Move { action: Action::Open, cell: CellId::new(at), at_ms });
        let game = Game::on(read_board(b"*.*\n...").unwrap()).replay(&moves).unwrap();
        let found = moments(&game, &review(&game, true));
        let guess = Moment { made: 2, kind: Kind::Graded(Grade::ForcedGuess) };
        assert_eq!(found[..2], [guess, Moment { made: 2, kind: Kind::Think(8_800) }]);
        assert_eq!([199, 200, 9_000].map(|ms| made_by(&moves, ms)), [1, 2, 3]);
    }
}
