//! The rules.

use rand::Rng;
use rand::seq::SliceRandom;

use super::view::View;
use crate::Side;
use crate::minesweeper::{Action, CellId, Face, Game, Layout, Move, Position, Size};

/// The boards that are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HuntSize {
    /// 16 × 16, 51 mines.
    Full,
    /// 9 × 9, 17 mines, for a phone.
    Small,
}

impl HuntSize {
    /// The board's shape.
    pub fn size(self) -> Size {
        match self {
            HuntSize::Full => Size::known(16, 16),
            HuntSize::Small => Size::known(9, 9),
        }
    }

    fn mines(self) -> usize {
        match self {
            HuntSize::Full => 51,
            HuntSize::Small => 17,
        }
    }
}

/// A cell that one side chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    /// Who chose it.
    pub side: Side,
    /// Where.
    pub cell: CellId,
}

/// A layout and the picks made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    layout: Layout,
    /// The safe picks alone, for their floods.
    opened: Game,
    picks: Vec<Pick>,
    owners: Vec<Option<Side>>,
    scores: [usize; 2],
    turn: Side,
}

impl Hunt {
    /// A game on a fixed layout; `None` if its mines could be shared evenly.
    pub fn on(layout: Layout) -> Option<Hunt> {
        (layout.mine_count() % 2 == 1).then(|| Hunt::unchecked(layout))
    }

    /// A game in which every layout is equally likely. The first pick is not protected.
    pub fn deal(board: HuntSize, rng: &mut impl Rng) -> Hunt {
        let mut cells: Vec<CellId> = board.size().cells().collect();
        cells.shuffle(rng);
        Hunt::unchecked(Layout::new(board.size(), cells.into_iter().take(board.mines())))
    }

    fn unchecked(layout: Layout) -> Hunt {
        Hunt {
            opened: Game::on(layout.clone()),
            picks: Vec::new(),
            owners: vec![None; layout.size().area()],
            scores: [0, 0],
            turn: Side::First,
            layout,
        }
    }

    /// Picks a cell for the side to move; `false` if it is not covered, or the game is over.
    pub fn pick(&mut self, cell: CellId) -> bool {
        let is_on_board = self.layout.size().cell(cell.index()).is_some();
        if !is_on_board || self.face(cell) != Face::Covered || self.winner().is_some() {
            return false;
        }
        self.picks.push(Pick { side: self.turn, cell });
        if self.layout.is_mine(cell) {
            self.owners[cell.index()] = Some(self.turn);
            *self.turn.of(self.scores.each_mut()) += 1;
        } else {
            self.opened.apply(Move { action: Action::Open, cell, at_ms: 0 });
            self.turn = self.turn.other();
        }
        true
    }

    /// The same game as it stood after its first `count` picks.
    pub fn rewound(&self, count: usize) -> Hunt {
        let mut hunt = Hunt::unchecked(self.layout.clone());
        self.picks.iter().take(count).for_each(|pick| _ = hunt.pick(pick.cell));
        hunt
    }

    /// The mines.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Every pick so far.
    pub fn picks(&self) -> &[Pick] {
        &self.picks
    }

    /// The cell that a side picked last.
    pub fn last_pick(&self, side: Side) -> Option<CellId> {
        self.picks.iter().rfind(|pick| pick.side == side).map(|pick| pick.cell)
    }

    /// The side to move; after the end, the winner.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// How many mines a side has found.
    pub fn score(&self, side: Side) -> usize {
        side.of(self.scores)
    }

    /// The score that wins: more than half of the mines.
    pub fn needed(&self) -> usize {
        self.layout.mine_count() / 2 + 1
    }

    /// The side that has that score.
    pub fn winner(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.score(side) >= self.needed())
    }

    /// Who found the mine in a cell.
    pub fn owner(&self, cell: CellId) -> Option<Side> {
        self.owners[cell.index()]
    }

    /// How a cell looks: open, covered, or flagged if its mine has been found.
    pub fn face(&self, cell: CellId) -> Face {
        match self.opened.face(cell) {
            open @ Face::Open(_) => open,
            _ if self.owner(cell).is_some() => Face::Flag,
            _ => Face::Covered,
        }
    }

    /// What both players can see.
    pub fn view(&self) -> View {
        let size = self.layout.size();
        let number = |cell| self.layout.number(cell).filter(|_| self.face(cell) != Face::Covered);
        View {
            position: Position::new(size, self.layout.mine_count(), number),
            found: self.owners.iter().map(Option::is_some).collect(),
        }
    }

    /// For each pick, the certain mines that it left by ending the turn.
    pub fn mines_left(&self) -> Vec<Vec<CellId>> {
        let mut hunt = self.rewound(0);
        let left_by = |&Pick { cell, .. }: &Pick| {
            let left = (!self.layout.is_mine(cell)).then(|| hunt.view().certain_mines());
            hunt.pick(cell);
            left.unwrap_or_default()
        };
        self.picks.iter().map(left_by).collect()
    }
}
