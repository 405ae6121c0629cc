//! One game: the rules for opening, marking and chording, and for how it ends.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Action, CellId, Layout, Move, Position, Size};

/// How a cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Face {
    /// Not opened, not marked.
    Covered,
    /// Flagged.
    Flag,
    /// Marked with a question mark; it plays as a covered cell.
    Question,
    /// Open, with this many mines round it.
    Open(u8),
    /// A mine that a loss showed.
    Mine,
    /// A mine that was opened.
    Exploded,
    /// A flag that a loss showed to be on a safe cell.
    WrongFlag,
}

impl Face {
    /// Whether a click would open the cell.
    pub fn can_open(self) -> bool {
        matches!(self, Face::Covered | Face::Question)
    }
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell has been opened.
    Ready,
    /// Under way.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

impl Status {
    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        matches!(self, Status::Won | Status::Lost)
    }
}

/// Why a list of moves is no game. Each case holds the index of the first bad move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum ReplayError {
    /// Its cell is not on the board.
    #[error("the move at index {0} is off the board")]
    OffBoard(usize),
    /// The game had ended.
    #[error("the move at index {0} comes after the end")]
    AfterEnd(usize),
    /// Its time is before that of the move before it.
    #[error("the clock runs back at the move at index {0}")]
    TimeRunsBack(usize),
    /// It opens a cell before the mines are laid, or is past [`Game::MAX_MOVES`].
    #[error("the game can't take the move at index {0}")]
    Refused(usize),
}

/// A layout and the moves made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    size: Size,
    layout: Option<Layout>,
    moves: Vec<Move>,
    faces: Vec<Face>,
    status: Status,
    flags: usize,
    opened: usize,
}

impl Game {
    /// The most moves that a game keeps: ten for each cell of the largest board.
    pub const MAX_MOVES: usize = 100_000;

    /// A game whose mines are not laid yet. It takes marks; before a cell is opened, [`Game::lay`].
    pub fn new(size: Size) -> Game {
        Game {
            size,
            layout: None,
            moves: Vec::new(),
            faces: vec![Face::Covered; size.area()],
            status: Status::Ready,
            flags: 0,
            opened: 0,
        }
    }

    /// A game on a fixed layout, with no protection for the first click.
    pub fn on(layout: Layout) -> Game {
        let mut game = Game::new(layout.size());
        game.lay(layout);
        game
    }

    /// Lays the mines. It does nothing if they are laid already, or the layout has another size.
    pub fn lay(&mut self, layout: Layout) {
        if self.layout.is_none() && layout.size() == self.size {
            self.layout = Some(layout);
        }
    }

    /// Moves the mines of a game under way. It does nothing unless `layout` has as many, and gives
    /// every number that is on show, so the moves always replay to the same board.
    pub fn move_mines(&mut self, layout: Layout) {
        let Some(old) = &self.layout else { return };
        let is_kept = |cell| !matches!(self.face(cell), Face::Open(shown) if layout.number(cell) != Some(shown));
        if (layout.size(), layout.mine_count()) == (self.size, old.mine_count())
            && !self.status.is_over()
            && self.size.cells().all(is_kept)
        {
            self.layout = Some(layout);
        }
    }

    /// Plays `moves` on this game, and refuses a list that no player could have made.
    pub fn replay(mut self, moves: &[Move]) -> Result<Game, ReplayError> {
        for (index, &step) in moves.iter().enumerate() {
            if self.size.cell(step.cell.index()).is_none() {
                return Err(ReplayError::OffBoard(index));
            } else if self.status.is_over() {
                return Err(ReplayError::AfterEnd(index));
            } else if step.at_ms < self.time_ms() {
                return Err(ReplayError::TimeRunsBack(index));
            } else if !self.takes(step) {
                return Err(ReplayError::Refused(index));
            }
            self.apply(step);
        }
        Ok(self)
    }

    /// The same game as it stood after its first `count` moves.
    pub fn rewound(&self, count: usize) -> Game {
        let mut game = Game { layout: self.layout.clone(), ..Game::new(self.size) };
        for &step in self.moves.iter().take(count) {
            game.apply(step);
        }
        game
    }

    /// The game as it stood before the last move that changed the board, if there was one.
    pub fn undone(&self) -> Option<Game> {
        let mut game = self.rewound(0);
        let mut last = None;
        for (index, &step) in self.moves.iter().enumerate() {
            if !game.apply(step).is_empty() {
                last = Some(index);
            }
        }
        last.map(|index| self.rewound(index))
    }

    /// Makes a move, and returns the cells whose [`Face`] changed. A finished game takes no move.
    pub fn apply(&mut self, step: Move) -> Vec<CellId> {
        if !self.takes(step) {
            return Vec::new();
        }
        self.moves.push(Move { at_ms: step.at_ms.max(self.time_ms()), ..step });
        match step.action {
            Action::Open | Action::Chord => self.open(self.targets(step.action, step.cell)),
            Action::Flag => self.mark(step.cell, Face::Flag),
            Action::Question => self.mark(step.cell, Face::Question),
            Action::Unmark => self.mark(step.cell, Face::Covered),
        }
    }

    fn takes(&self, step: Move) -> bool {
        if self.status.is_over() || step.cell.index() >= self.faces.len() {
            return false;
        }
        // The last places in the list are kept for moves that bring the end nearer: at most one
        // to take off each flag, and one to open each cell.
        let spare = self.moves.len() + 2 * self.size.area() < Game::MAX_MOVES;
        if self.targets(step.action, step.cell).is_empty() {
            let unflags = matches!(step.action, Action::Unmark | Action::Question);
            spare || (unflags && self.face(step.cell) == Face::Flag)
        } else {
            self.layout.is_some()
        }
    }

    /// The cells that a move would open by itself, before any flood.
    pub fn targets(&self, action: Action, cell: CellId) -> Vec<CellId> {
        let around = self.size.neighbours(cell);
        match (action, self.face(cell)) {
            (Action::Open, face) if face.can_open() => vec![cell],
            (Action::Chord, Face::Open(number)) => {
                let flags = around.clone().filter(|&near| self.face(near) == Face::Flag).count();
                let satisfied = flags == usize::from(number);
                around.filter(|&near| satisfied && self.face(near).can_open()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The next mark in the cycle for `cell`: flag, question mark if they are on, then none.
    pub fn next_mark(&self, cell: CellId, questions: bool) -> Action {
        match self.face(cell) {
            Face::Flag if questions => Action::Question,
            Face::Flag | Face::Question => Action::Unmark,
            _ => Action::Flag,
        }
    }

    fn mark(&mut self, cell: CellId, mark: Face) -> Vec<CellId> {
        let old = self.face(cell);
        if matches!(old, Face::Open(_)) || old == mark {
            return Vec::new();
        }
        self.faces[cell.index()] = mark;
        self.flags = self.flags + usize::from(mark == Face::Flag) - usize::from(old == Face::Flag);
        vec![cell]
    }

    fn open(&mut self, mut pending: Vec<CellId>) -> Vec<CellId> {
        let mut changed = Vec::new();
        let Some(layout) = self.layout.as_ref().filter(|_| !pending.is_empty()) else {
            return changed;
        };
        self.status = Status::Playing;
        while let Some(cell) = pending.pop() {
            if !self.faces[cell.index()].can_open() {
                continue;
            }
            let face = layout.number(cell).map_or(Face::Exploded, Face::Open);
            self.faces[cell.index()] = face;
            changed.push(cell);
            self.opened += usize::from(face != Face::Exploded);
            match face {
                Face::Open(0) => pending.extend(self.size.neighbours(cell)),
                Face::Exploded => self.status = Status::Lost,
                _ => {}
            }
        }
        if self.status == Status::Playing && self.opened + layout.mine_count() == self.size.area() {
            self.status = Status::Won;
            self.flags = layout.mine_count();
        }
        if self.status.is_over() {
            let shown = if self.status == Status::Won { Face::Flag } else { Face::Mine };
            for (cell, face) in self.size.cells().zip(&mut self.faces) {
                match (layout.is_mine(cell), *face) {
                    (true, Face::Covered | Face::Question) => *face = shown,
                    (false, Face::Flag) => *face = Face::WrongFlag,
                    _ => continue,
                }
                changed.push(cell);
            }
        }
        changed
    }

    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The mines, once they are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// Every move so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How far the game has got.
    pub fn status(&self) -> Status {
        self.status
    }

    /// How `cell` looks.
    pub fn face(&self, cell: CellId) -> Face {
        self.faces[cell.index()]
    }

    /// How many flags are on the board.
    pub fn flag_count(&self) -> usize {
        self.flags
    }

    /// The flagged cells, in index order.
    pub fn flags(&self) -> impl Iterator<Item = CellId> {
        self.size.cells().filter(|&cell| self.face(cell) == Face::Flag)
    }

    /// The clock at the last move.
    pub fn time_ms(&self) -> u32 {
        self.moves.last().map_or(0, |step| step.at_ms)
    }

    /// What the player can see, once the mines are laid.
    pub fn position(&self) -> Option<Position> {
        let number = |cell: CellId| match self.face(cell) {
            Face::Open(number) => Some(number),
            _ => None,
        };
        Some(Position::new(self.size, self.layout()?.mine_count(), number))
    }
}
