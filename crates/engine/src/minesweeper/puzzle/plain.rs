//! Play by one number at a time, in rounds that a player would see.

use crate::minesweeper::{CellId, Diagram, Face, Layout, Position};

/// `position` with a flag on each mine that one number shows, and on no other.
pub(super) fn flagged(position: &Position) -> Diagram {
    let size = position.size();
    let covered = |cell| size.neighbours(cell).filter(|&near| position.number(near).is_none());
    let is_tight = |&cell: &CellId| {
        position.number(cell).is_some_and(|number| covered(cell).count() == usize::from(number))
    };
    Diagram::with_flags(position, &Vec::from_iter(size.cells().filter(is_tight).flat_map(covered)))
}

/// `position` with `cells` open, and all that their zeros open.
pub(super) fn opened(position: &Position, layout: &Layout, mut cells: Vec<CellId>) -> Position {
    let size = position.size();
    let mut numbers = Vec::from_iter(size.cells().map(|cell| position.number(cell)));
    while let Some(cell) = cells.pop() {
        let number = layout.number(cell);
        if std::mem::replace(&mut numbers[cell.index()], number).is_none() && number == Some(0) {
            cells.extend(size.neighbours(cell));
        }
    }
    Position::new(size, position.mines(), |cell| numbers[cell.index()])
}

/// `position`, and what follows each round of opening all that one number shows to be safe. In the
/// last, one number shows nothing more.
pub(super) fn rounds(position: &Position, layout: &Layout) -> Vec<Diagram> {
    let next = |diagram: &Diagram| {
        let size = diagram.size();
        let is_full = |&cell: &CellId| {
            let flags = || size.neighbours(cell).filter(|&near| diagram.face(near) == Face::Flag);
            diagram
                .position()
                .number(cell)
                .is_some_and(|number| flags().count() == usize::from(number))
        };
        let around = size.cells().filter(is_full).flat_map(|cell| size.neighbours(cell));
        let safe = Vec::from_iter(around.filter(|&cell| diagram.face(cell).can_open()));
        (!safe.is_empty()).then(|| flagged(&opened(diagram.position(), layout, safe)))
    };
    std::iter::successors(Some(flagged(position)), next).collect()
}
