//! How good a position looks, without any search. Nothing is proved by it.

use std::array;
use std::sync::LazyLock;

use super::position::{Position, Side};
use super::sets::{completions, has_line, members, prefer, ternary};
use crate::tictactoe::board::FULL;

/// What a free move is worth, in lines of boards.
const FREE_MOVE: f32 = 0.04;
/// The lead, in lines of boards, at which a position is worth ¾.
const CLEAR_LEAD: f32 = 0.25;

/// A side's chance to win a small board, by [`index`], if a coin picks who moves next and each
/// takes a line that it can.
static CHANCES: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut chances = vec![0.0; index(0, FULL) + 1];
    // Fuller boards come first, since the others are worked out from them.
    for own in (0..=FULL).rev() {
        for other in (0..=FULL).rev().filter(|other| own & other == 0) {
            chances[index(own, other)] = chance(own, other, &chances);
        }
    }
    chances
});

#[inline]
fn index(own: u16, other: u16) -> usize {
    ternary(own) + 2 * ternary(other)
}

fn chance(own: u16, other: u16, fuller: &[f32]) -> f32 {
    let empty = FULL & !(own | other);
    if has_line(own) || has_line(other) || empty == 0 {
        return f32::from(has_line(own));
    }
    let mean_after_move = |marks: u16, index_after: &dyn Fn(u16) -> usize| {
        let squares = prefer(empty, completions(marks));
        let sum: f32 = members(squares).map(|square| fuller[index_after(square.bit())]).sum();
        sum / squares.count_ones() as f32
    };
    let after_own = mean_after_move(own, &|square| index(own | square, other));
    let after_other = mean_after_move(other, &|square| index(own, other | square));
    (after_own + after_other) / 2.0
}

/// The lines of boards that `side` may expect to get, taking the boards as independent.
#[inline]
fn expected_lines(side: &Side, other: &Side, chances: &[f32]) -> f32 {
    let [a, b, c, d, e, f, g, h, i] =
        array::from_fn(|board| chances[index(side.marks[board], other.marks[board])]);
    a * (b * c + d * g) + i * (g * h + c * f) + e * (a * i + c * g + b * h + d * f)
}

/// From 0 to 1, for the side that has just moved.
#[inline]
pub fn evaluate(position: &Position) -> f32 {
    let (moved, next) = (position.waiter(), position.mover());
    if position.is_over() {
        return if has_line(moved.won) { 1.0 } else { 0.5 };
    }
    if position.can_win_now() {
        return 0.0;
    }
    let chances = CHANCES.as_slice();
    let given = if position.allowed.is_power_of_two() { 0.0 } else { FREE_MOVE };
    let lead = expected_lines(moved, next, chances) - expected_lines(next, moved, chances) - given;
    0.5 + 0.5 * lead / (CLEAR_LEAD + lead.abs())
}

#[cfg(test)]
mod tests {
    use super::super::Cell;
    use super::*;

    #[test]
    fn a_small_board_s_chance_follows_from_the_moves_that_are_left() {
        // X X .     X X .
        // O O X     O O .
        // X O O     X O X
        let last_square = index(0b001_100_011, 0b110_011_000);
        let either_wins = index(0b101_000_011, 0b010_011_000);
        assert_eq!([last_square, either_wins].map(|board| CHANCES[board]), [0.5, 0.5]);
        assert_eq!([index(0b111, 0), index(0, 0b111)].map(|board| CHANCES[board]), [1.0, 0.0]);
        let [none, edge, corner, centre] = [0, 2, 1, 16].map(|own| CHANCES[index(own, 0)]);
        assert!(none < edge && edge < corner && corner < centre);
    }

    #[test]
    fn the_best_looking_first_move_is_the_very_centre() {
        let start = Position::default();
        let value = |&cell: &Cell| evaluate(&start.after(cell));
        assert!(start.moves().all(|cell| value(&cell) > 0.5));
        assert_eq!(start.moves().max_by(|a, b| value(a).total_cmp(&value(b))), Cell::new(40));
    }
}
