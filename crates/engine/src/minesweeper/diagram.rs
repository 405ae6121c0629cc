//! A position with the player's flags.

use serde::{Deserialize, Serialize};

use super::{CellId, Face, Game, Position, Size};

/// All that a player sees: open numbers, flags and the mine total. No layout need fit it.
///
/// It prints and parses as the `position=` value of a link, and serde stores that too.
///
/// ```
/// use ninesquare_engine::minesweeper::{CellId, Diagram, Face};
///
/// let mut diagram: Diagram = "3x2x1-01c01c".parse()?;
/// diagram.set(CellId::new(2), Face::Flag);
/// assert_eq!(diagram.to_string(), "3x2x1-01f01c");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Diagram {
    position: Position,
    flags: Vec<CellId>,
}

impl Diagram {
    /// A diagram whose cells look as `face` says. A wrong flag is a flag, and any other face that
    /// is no number is covered. A number is cut to 8, and `mines` to the number of cells.
    pub fn new(size: Size, mines: usize, face: impl FnMut(CellId) -> Face) -> Diagram {
        let faces: Vec<Face> = size.cells().map(face).collect();
        let number = |cell: CellId| match faces[cell.index()] {
            Face::Open(number) => Some(number.min(8)),
            _ => None,
        };
        let is_flag = |cell: &CellId| matches!(faces[cell.index()], Face::Flag | Face::WrongFlag);
        Diagram {
            position: Position::new(size, mines.min(size.area()), number),
            flags: size.cells().filter(is_flag).collect(),
        }
    }

    /// `position` with `flags` on those of its cells that are covered.
    pub fn with_flags(position: &Position, flags: &[CellId]) -> Diagram {
        Diagram::new(position.size(), position.mines(), |cell| match position.number(cell) {
            Some(number) => Face::Open(number),
            None if flags.contains(&cell) => Face::Flag,
            None => Face::Covered,
        })
    }

    /// What the player of `game` sees, once the mines are laid.
    pub fn of(game: &Game) -> Option<Diagram> {
        Some(Diagram::new(game.size(), game.layout()?.mine_count(), |cell| game.face(cell)))
    }

    /// The numbers and the total, for the solver.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The flagged cells, in index order.
    pub fn flags(&self) -> &[CellId] {
        &self.flags
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// All the mines on the board, flagged or not.
    pub fn mines(&self) -> usize {
        self.position.mines()
    }

    /// How `cell` looks: open, flagged or covered.
    pub fn face(&self, cell: CellId) -> Face {
        match self.position.number(cell) {
            Some(number) => Face::Open(number),
            None if self.flags.binary_search(&cell).is_ok() => Face::Flag,
            None => Face::Covered,
        }
    }

    /// Changes one cell. A cell off the board changes nothing.
    pub fn set(&mut self, cell: CellId, face: Face) {
        let face = |other| if other == cell { face } else { self.face(other) };
        *self = Diagram::new(self.size(), self.mines(), face);
    }

    /// Changes the mine total, up to the number of cells.
    pub fn set_mines(&mut self, mines: usize) {
        *self = Diagram::new(self.size(), mines, |cell| self.face(cell));
    }

    /// Changes the shape. The top left corner stays, and new cells are covered.
    pub fn resize(&mut self, size: Size) {
        *self = Diagram::new(size, self.mines(), |cell| {
            let (column, row) = size.locate(cell);
            self.size().at(column, row).map_or(Face::Covered, |old| self.face(old))
        });
    }
}
