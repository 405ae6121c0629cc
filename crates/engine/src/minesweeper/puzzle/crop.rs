//! A moment of a game, cut down to a board that fits a phone.

use super::draft::Draft;
use super::goal::Goal;
use super::plain::{flagged, opened, rounds};
use crate::minesweeper::{CellId, Diagram, Face, Lapse, Layout, Position, ProofKind, Size};

/// The sides of the windows that are tried. A board no larger than the last is kept whole.
const SIDES: [usize; 2] = [7, 9];
/// How far a window may lie off its cell, the nearest first.
const SHIFTS: [isize; 5] = [0, -1, 1, -2, 2];

/// The position of `lapse`, from a game on `layout`, on a small board where the same deduction is
/// still the easiest. If no window keeps it so, as when it counts mines far apart, the whole board.
pub fn crop(lapse: &Lapse, layout: &Layout) -> Diagram {
    let size = lapse.diagram.size();
    let shifts = SHIFTS.iter().flat_map(|&x| SHIFTS.map(|y| (x, y)));
    let windows = SIDES.iter().flat_map(|&side| shifts.clone().map(move |shift| (side, shift)));
    let mut windows = windows.map(|(side, shift)| Window::round(size, lapse.cell, side, shift));
    let is_large = size.width().max(size.height()) > SIDES[SIDES.len() - 1];
    let cropped = (is_large && size == layout.size()).then(|| {
        let mut tried = Vec::new();
        windows.find_map(|window| {
            (!tried.contains(&window)).then(|| tried.push(window))?;
            window.cut(lapse, layout)
        })
    });
    cropped.flatten().unwrap_or_else(|| lapse.diagram.clone())
}

#[derive(Clone, Copy, PartialEq)]
struct Window {
    board: Size,
    size: Size,
    left: usize,
    top: usize,
}

impl Window {
    fn round(board: Size, cell: CellId, side: usize, shift: (isize, isize)) -> Window {
        let size = Size::known(side.min(board.width()) as u8, side.min(board.height()) as u8);
        let start = |at: usize, shift, room: usize| {
            at.saturating_add_signed(shift).saturating_sub(side / 2).min(room)
        };
        let (column, row) = board.locate(cell);
        let left = start(column, shift.0, board.width() - size.width());
        Window { board, size, left, top: start(row, shift.1, board.height() - size.height()) }
    }

    /// Where one of its cells is on the whole board.
    fn on_board(self, cell: CellId) -> CellId {
        let (column, row) = self.size.locate(cell);
        CellId::new(((self.top + row) * self.board.width() + self.left + column) as u16)
    }

    /// The numbers on its rim lose the mines outside it, and so may tell more than they did. What
    /// one of them then gives away is played first.
    fn cut(self, lapse: &Lapse, whole: &Layout) -> Option<Diagram> {
        let (size, face) = (self.size, |cell| lapse.diagram.face(self.on_board(cell)));
        let layout = Layout::new(size, size.cells().filter(|&it| whole.is_mine(self.on_board(it))));
        let number = |cell| layout.number(cell).filter(|_| matches!(face(cell), Face::Open(_)));
        let mut position = Position::new(size, layout.mine_count(), number);
        if lapse.kind == ProofKind::OneNumber {
            let zeros = size.cells().filter(|&cell| position.number(cell) == Some(0));
            let beside = zeros.flat_map(|zero| size.neighbours(zero)).collect();
            position = opened(&position, &layout, beside);
        } else {
            position = rounds(&position, &layout).pop()?.position().clone();
        }
        // A player without flags gets none; a player with them gets those on the new rim too.
        let mut flags = Vec::from_iter(size.cells().filter(|&cell| face(cell) == Face::Flag));
        if !lapse.diagram.flags().is_empty() && lapse.kind != ProofKind::OneNumber {
            flags.extend(flagged(&position).flags());
        }
        let draft = Draft::new(&Diagram::with_flags(&position, &flags), Goal::Open).ok()?;
        let first = draft.proofs().next()?;
        let mut decided = first.safe.iter().chain(&first.mines);
        let is_same =
            first.kind() == lapse.kind && decided.any(|&it| self.on_board(it) == lapse.cell);
        is_same.then_some(draft.diagram)
    }
}
