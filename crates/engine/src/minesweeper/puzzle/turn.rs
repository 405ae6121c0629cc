//! The same position, turned or mirrored.

use crate::minesweeper::{Diagram, Face, Size};

/// The ways to turn and mirror a board, counting the one that leaves it as it is.
pub const TURNS: u8 = 8;

/// `diagram` in the way numbered `turn`, modulo [`TURNS`]. Way 0 leaves it as it is, and the ways
/// below 4 keep its width and height.
///
/// ```
/// use ninesquare_engine::minesweeper::puzzle::turned;
///
/// assert_eq!(turned(&"3x1x1-1fc".parse()?, 5).to_string(), "1x3x1-cf1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn turned(diagram: &Diagram, turn: u8) -> Diagram {
    let [mirror, flip, transpose] = [1, 2, 4].map(|bit| turn & bit != 0);
    let old = diagram.size();
    let size = if transpose { Size::known(old.height() as u8, old.width() as u8) } else { old };
    Diagram::new(size, diagram.mines(), |cell| {
        let (x, y) = size.locate(cell);
        let (column, row) = if transpose { (y, x) } else { (x, y) };
        let column = if mirror { old.width() - 1 - column } else { column };
        let row = if flip { old.height() - 1 - row } else { row };
        old.at(column, row).map_or(Face::Covered, |cell| diagram.face(cell))
    })
}
