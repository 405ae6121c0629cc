//! A pattern to practise on a small board.

use ninesquare_engine::minesweeper::{Action, CellId, Face, Game, Layout, Move, Size};

/// Rows with a space between. `*` is a mine, `F` a flagged one, `o` an open cell, `s` a safe cell
/// to find, and `.` any other.
#[derive(Clone, Copy, Debug)]
pub struct Lesson(&'static str);

impl Lesson {
    /// One number, a chord, 1-1, 1-2, 1-2-1 and 1-2-2-1.
    pub const ALL: [Lesson; 6] = [
        Lesson("oooo oo*s oos*"),
        Lesson("Fss* sos. sss*"),
        Lesson("*.s*. ooooo"),
        Lesson("*s.**. oooooo"),
        Lesson("s*s*s sooos"),
        Lesson("ss**ss soooos"),
    ];

    fn cells(self, marks: &str) -> Vec<CellId> {
        let all = self.0.chars().filter(|&mark| mark != ' ').zip(0..);
        all.filter(|&(mark, _)| marks.contains(mark)).map(|(_, at)| CellId::new(at)).collect()
    }

    /// The board as the lesson begins.
    pub fn game(self) -> Option<Game> {
        let size = Size::new(self.0.find(' ')?, self.0.split(' ').count()).ok()?;
        let mut game = Game::on(Layout::new(size, self.cells("*F")));
        for (marks, action) in [("o", Action::Open), ("F", Action::Flag)] {
            for cell in self.cells(marks) {
                game.apply(Move { action, cell, at_ms: 0 });
            }
        }
        Some(game)
    }

    /// Whether every cell that it asks for is open.
    pub fn is_solved(self, game: &Game) -> bool {
        self.cells("s").into_iter().all(|cell| matches!(game.face(cell), Face::Open(_)))
    }
}

#[cfg(test)]
mod tests {
    use ninesquare_engine::minesweeper::solve;

    use super::*;

    #[test]
    fn every_cell_that_a_lesson_asks_for_is_covered_and_provably_safe() {
        // The chord's lesson trusts its flag, which the solver never does.
        for lesson in Lesson::ALL.into_iter().filter(|lesson| !lesson.0.contains('F')) {
            let game = lesson.game().unwrap();
            let odds = solve(&game.position().unwrap()).unwrap();
            assert!(!lesson.is_solved(&game));
            for cell in lesson.cells("s") {
                let found = (game.face(cell), odds.risk(cell));
                assert_eq!(found, (Face::Covered, Some(0.0)), "{lesson:?}");
            }
        }
    }
}
