//! A pattern to practise on a small board.

use super::text::Text;
use crate::engine::minesweeper::{Action, CellId, Face, Game, Layout, Move, Size};

pub struct Lesson {
    pub title: Text,
    pub text: Text,
    /// Rows with a space between. `*` is a mine, `F` a flagged one, `o` an open cell, `s` a safe
    /// cell to find, and `.` any other.
    pub rows: &'static str,
}

impl Lesson {
    fn cells(&self, marks: &str) -> Vec<CellId> {
        let all = self.rows.chars().filter(|&mark| mark != ' ').zip(0..);
        all.filter(|&(mark, _)| marks.contains(mark)).map(|(_, index)| CellId::new(index)).collect()
    }

    pub fn game(&self) -> Option<Game> {
        let size = Size::new(self.rows.find(' ')?, self.rows.split(' ').count()).ok()?;
        let mut game = Game::on(Layout::new(size, self.cells("*F")));
        for (marks, action) in [("o", Action::Open), ("F", Action::Flag)] {
            for cell in self.cells(marks) {
                game.apply(Move { action, cell, at_ms: 0 });
            }
        }
        Some(game)
    }

    pub fn is_solved(&self, game: &Game) -> bool {
        self.cells("s").into_iter().all(|cell| matches!(game.face(cell), Face::Open(_)))
    }
}

#[cfg(test)]
mod tests {
    use crate::app::text::help::LESSONS;
    use crate::engine::minesweeper::{Face, solve};

    #[test]
    fn every_cell_that_a_lesson_asks_for_is_covered_and_provably_safe() {
        // The chord's lesson trusts its flag, which the solver never does.
        for lesson in LESSONS.iter().filter(|lesson| !lesson.rows.contains('F')) {
            let game = lesson.game().unwrap();
            let odds = solve(&game.position().unwrap()).unwrap();
            assert!(!lesson.is_solved(&game));
            for cell in lesson.cells("s") {
                let found = (game.face(cell), odds.risk(cell));
                assert_eq!(found, (Face::Covered, Some(0.0)), "{}", lesson.rows);
            }
        }
    }
}
