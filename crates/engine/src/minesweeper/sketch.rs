//! All or part of a board, as far as a player has given it.

use serde::{Deserialize, Serialize};

use super::{CellId, Cut, Diagram, Face, Position, Size};

/// What is known of a board that may lack its total, go on past its sides, or have cells that could
/// not be read. Such a cell has [`Face::Question`]: it may be open or covered.
///
/// It prints and parses as the `position=` value of a link, which leaves out the [`Cut`].
///
/// ```
/// use ninesquare_engine::minesweeper::Sketch;
///
/// let mut sketch: Sketch = "3x2-01c01c".parse()?;
/// assert_eq!(sketch.whole(), None);
/// sketch.set_total(Some(1));
/// assert_eq!(sketch.whole(), Some("3x2x1-01c01c".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch {
    size: Size,
    faces: Vec<Face>,
    total: Option<usize>,
    /// The sides on which the board goes on.
    pub cut: Cut,
}

impl Sketch {
    /// A board with four walls and no total. A wrong flag is a flag, a mine is a covered cell, and a
    /// number is cut to 8.
    pub fn new(size: Size, face: impl FnMut(CellId) -> Face) -> Sketch {
        let faces = size.cells().map(face).map(plain).collect();
        Sketch { size, faces, total: None, cut: Cut::NONE }
    }

    /// The shape of what is seen.
    pub fn size(&self) -> Size {
        self.size
    }

    /// All the mines on the board, if that was given.
    pub fn total(&self) -> Option<usize> {
        self.total
    }

    /// How `cell` looks: open, flagged, covered, or with a question mark if it was not read.
    pub fn face(&self, cell: CellId) -> Face {
        self.faces[cell.index()]
    }

    /// The cells that look so, in index order.
    pub fn cells_with(&self, face: Face) -> impl Iterator<Item = CellId> {
        self.size.cells().filter(move |&cell| self.face(cell) == face)
    }

    /// An open cell's number.
    pub fn number(&self, cell: CellId) -> Option<u8> {
        if let Face::Open(number) = self.face(cell) { Some(number) } else { None }
    }

    /// The same as a diagram, if it has its total, four walls and every cell.
    pub fn whole(&self) -> Option<Diagram> {
        let is_whole = self.cut == Cut::NONE && !self.faces.contains(&Face::Question);
        Some(Diagram::new(self.size, self.total.filter(|_| is_whole)?, |cell| self.face(cell)))
    }

    /// Changes one cell. A cell off the board changes nothing.
    pub fn set(&mut self, cell: CellId, face: Face) {
        if let Some(old) = self.faces.get_mut(cell.index()) {
            *old = plain(face);
        }
    }

    /// Gives or clears the mine total. It is cut to the number of cells.
    pub fn set_total(&mut self, total: Option<usize>) {
        self.total = total.map(|total| total.min(self.size.area()));
    }

    /// Changes the shape. The top left corner stays, and new cells are covered.
    pub fn resize(&mut self, size: Size) {
        let face = |cell| {
            let (column, row) = size.locate(cell);
            self.size.at(column, row).map_or(Face::Covered, |old| self.face(old))
        };
        (self.faces, self.size) = (size.cells().map(face).collect(), size);
        self.set_total(self.total);
    }

    /// The numbers, with the unseen lines of `cut` round them. Its total means nothing. A cell that
    /// was not read is covered here, which allows all that it could really be.
    pub(super) fn extended(&self, cut: Cut) -> Position {
        Position::new(cut.extend(self.size), 0, |cell| self.number(cut.seen_cell(self.size, cell)?))
    }
}

fn plain(face: Face) -> Face {
    match face {
        Face::Open(number) => Face::Open(number.min(8)),
        Face::Flag | Face::WrongFlag => Face::Flag,
        Face::Covered | Face::Mine | Face::Exploded => Face::Covered,
        Face::Question => Face::Question,
    }
}

impl From<&Diagram> for Sketch {
    fn from(diagram: &Diagram) -> Sketch {
        let cells = Sketch::new(diagram.size(), |cell| diagram.face(cell));
        Sketch { total: Some(diagram.mines()), ..cells }
    }
}
