//! The figures of a game under way.

use ninesquare_engine::minesweeper::{CellId, Face, Game};

/// The solved 3BV as far as the board shows it: each opening, and each number that touches none.
/// The true figure would tell whether a covered cell is blank. The two agree once the game is won.
pub fn seen_bbbv(game: &Game) -> u32 {
    let size = game.size();
    let is_blank = |cell: &CellId| game.face(*cell) == Face::Open(0);
    let (mut is_counted, mut count) = (vec![false; size.area()], 0);
    for blank in size.cells().filter(is_blank) {
        count += u32::from(!is_counted[blank.index()]);
        let mut pending = vec![blank];
        while let Some(cell) = pending.pop() {
            if !std::mem::replace(&mut is_counted[cell.index()], true) && is_blank(&cell) {
                pending.extend(size.neighbours(cell));
            }
        }
    }
    let numbers = size.cells().filter(|&cell| matches!(game.face(cell), Face::Open(_)));
    count + numbers.filter(|cell| !is_counted[cell.index()]).count() as u32
}

#[cfg(test)]
mod tests {
    use ninesquare_engine::minesweeper::{Action, Score};
    use ninesquare_engine::testing;
    use ninesquare_engine::testing::players::click;

    use super::*;

    #[test]
    fn a_number_counts_until_an_opening_is_seen_beside_it() {
        let mut game = testing::game("*....\n.....\n*....");
        let figures = [1, 4, 5].map(|at| {
            click(&mut game, Action::Open, CellId::new(at));
            (seen_bbbv(&game), Score::of(&game).solved)
        });
        assert_eq!(figures, [(1, 0), (1, 1), (2, 2)]);
    }
}
