//! The same position, turned or mirrored.

use crate::minesweeper::{CellId, Diagram, Face, Focus, Size};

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
    let old = diagram.size();
    let face = |cell| origin(old, turn, cell).map_or(Face::Covered, |cell| diagram.face(cell));
    Diagram::new(turned_size(old, turn), diagram.mines(), face)
}

/// Where a focus on a board of `size` is once that is [`turned`]. `None` if it is off the board.
pub fn turned_focus(focus: Focus, size: Size, turn: u8) -> Option<Focus> {
    let moved = |old| size.cells().find(|&cell| origin(size, turn, cell) == Some(old));
    Some(Focus { played: moved(focus.played)?, decided: moved(focus.decided)? })
}

fn turned_size(old: Size, turn: u8) -> Size {
    if turn & 4 != 0 { Size::known(old.height() as u8, old.width() as u8) } else { old }
}

/// Where a cell of the turned board was.
fn origin(old: Size, turn: u8, cell: CellId) -> Option<CellId> {
    let [mirror, flip, transpose] = [1, 2, 4].map(|bit| turn & bit != 0);
    let (x, y) = turned_size(old, turn).locate(cell);
    let (column, row) = if transpose { (y, x) } else { (x, y) };
    let column = if mirror { old.width() - 1 - column } else { column };
    old.at(column, if flip { old.height() - 1 - row } else { row })
}
