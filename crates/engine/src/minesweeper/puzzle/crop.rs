//! A moment of a game, cut down to the place where it happened.

use std::ops::Range;

use super::draft::Draft;
use super::plain::opened;
use crate::minesweeper::advice::Proof;
use crate::minesweeper::{CellId, Diagram, Face, Focus, Lapse, Layout, Position, Size};

/// A board with no longer side than this fits a phone, and is kept whole.
const SMALL_SIDE: usize = 9;
/// The shortest side of a window.
const LEAST_SIDE: usize = 7;
/// How far the windows that are tried reach past the numbers of the proof.
const MARGINS: Range<usize> = 1..5;

/// `lapse`, from a game on `layout`, on a small board that holds the cell that was played and all
/// that its proof needs. If no window keeps that proof, as when it counts mines far apart, it keeps
/// the whole board.
pub fn crop(lapse: Lapse, layout: &Layout) -> Lapse {
    let size = lapse.diagram.size();
    let cropped = || {
        (size.width().max(size.height()) > SMALL_SIDE && size == layout.size()).then_some(())?;
        let whole = Draft::in_focus(&lapse.diagram, lapse.focus).ok()?;
        let proof = whole.proofs().next()?;
        let cells =
            Vec::from_iter(proof.numbers().chain([lapse.focus.played, lapse.focus.decided]));
        let windows = MARGINS.map(|margin| Window::round(size, &cells, margin));
        windows.into_iter().find_map(|window| window.cut(&lapse, &whole, layout))
    };
    cropped().unwrap_or(lapse)
}

#[derive(Clone, Copy)]
struct Window {
    board: Size,
    size: Size,
    left: usize,
    top: usize,
}

impl Window {
    fn round(board: Size, cells: &[CellId], margin: usize) -> Window {
        let span = |along: fn((usize, usize)) -> usize, room: usize| {
            let places = || cells.iter().map(|&cell| along(board.locate(cell)));
            let from = places().min().unwrap_or(0).saturating_sub(margin);
            let tight = (places().max().unwrap_or(0) + margin + 1).min(room) - from;
            let side = tight.max(LEAST_SIDE).min(room);
            (from.saturating_sub((side - tight) / 2).min(room - side), side as u8)
        };
        let (left, width) = span(|(column, _)| column, board.width());
        let (top, height) = span(|(_, row)| row, board.height());
        Window { board, size: Size::known(width, height), left, top }
    }

    /// Where one of its cells is on the whole board.
    fn on_board(self, cell: CellId) -> CellId {
        let (column, row) = self.size.locate(cell);
        CellId::new(((self.top + row) * self.board.width() + self.left + column) as u16)
    }

    /// Where a cell of the whole board is in it.
    fn inside(self, cell: CellId) -> Option<CellId> {
        let (column, row) = self.board.locate(cell);
        self.size.at(column.checked_sub(self.left)?, row.checked_sub(self.top)?)
    }

    /// The numbers on its rim lose the mines outside it, and so may tell more than they did. `None`
    /// if that changes the proof.
    fn cut(self, lapse: &Lapse, whole: &Draft, mines: &Layout) -> Option<Lapse> {
        let (size, face) = (self.size, |cell| lapse.diagram.face(self.on_board(cell)));
        let layout = Layout::new(size, size.cells().filter(|&it| mines.is_mine(self.on_board(it))));
        let number = |cell| layout.number(cell).filter(|_| matches!(face(cell), Face::Open(_)));
        let position = Position::new(size, layout.mine_count(), number);
        let zeros = size.cells().filter(|&cell| position.number(cell) == Some(0));
        let position =
            opened(&position, &layout, zeros.flat_map(|it| size.neighbours(it)).collect());
        let flags = Vec::from_iter(size.cells().filter(|&cell| face(cell) == Face::Flag));
        let Focus { played, decided } = lapse.focus;
        let focus = Focus { played: self.inside(played)?, decided: self.inside(decided)? };
        let draft = Draft::in_focus(&Diagram::with_flags(&position, &flags), focus).ok()?;

        let clues = |proof: &Proof| Vec::from_iter(proof.clues.iter().map(|clue| clue.cell));
        let (old, new) = (clues(whole.proofs().next()?), clues(draft.proofs().next()?));
        let is_same = draft.kind() == Some(lapse.kind)
            && new.into_iter().map(|cell| self.on_board(cell)).eq(old)
            && draft.diagram.face(focus.played) == lapse.diagram.face(played);
        is_same.then_some(Lapse { diagram: draft.diagram, focus, ..*lapse })
    }
}
