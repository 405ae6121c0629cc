//! All that shows of a board and its cells, as plain data.

use crate::text::explanation::Tone;
use ninesquare_engine::Side;
use ninesquare_engine::minesweeper::{CellId, Face, Game, Size, Status};
use ninesquare_player::pencil::Pencil;
use strum::IntoStaticStr;

/// How one cell looks.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub face: Face,
    /// Its part in an explanation.
    pub tone: Option<Tone>,
    /// The letter that an explanation calls it by.
    pub label: Option<char>,
    /// Its chance of a mine.
    pub risk: Option<f64>,
    /// Whether `risk` is of an earlier position, and only keeps the cell's tint.
    pub is_stale: bool,
    /// Whether it is pointed out as a safe first click.
    pub is_start: bool,
    /// Whether the last move of a replay was here.
    pub is_latest: bool,
    /// In Mine hunt, who found its mine, or else whose last pick it is.
    pub side: Option<Side>,
    /// Whether the player supposes a mine here, if it has a pencil mark.
    pub pencil: Option<bool>,
}

impl Look {
    pub fn plain(face: Face) -> Look {
        Look {
            face,
            tone: None,
            label: None,
            risk: None,
            is_stale: false,
            is_start: false,
            is_latest: false,
            side: None,
            pencil: None,
        }
    }

    /// The cells of a game, in index order.
    pub fn of_game(game: &Game) -> Vec<Look> {
        game.size().cells().map(|cell| Look::plain(game.face(cell))).collect()
    }

    /// Any odds on it read 0: the solver does not know of a cell that was promised to be safe.
    pub fn show_as_safe(&mut self) {
        self.risk = self.risk.and(Some(0.0));
    }

    /// In Mine hunt, who found its mine.
    pub(super) fn owner(self) -> Option<Side> {
        self.side.filter(|_| self.face == Face::Flag)
    }

    /// Puts the marks on those of `looks` that are not open.
    pub fn add_pencil(looks: &mut [Look], pencil: &Pencil) {
        for &(cell, is_mine) in &pencil.0 {
            if let Some(look) = looks.get_mut(cell.index()).filter(|look| !look.is_open()) {
                look.pencil = Some(is_mine);
            }
        }
    }

    pub fn is_open(self) -> bool {
        matches!(self.face, Face::Open(_))
    }
}

/// Whether a cell is a number with just its flags round it, and nothing left to open.
pub(super) fn is_done(looks: &[Look], size: Size, cell: CellId) -> bool {
    let around = || size.neighbours(cell).map(|near| looks[near.index()].face);
    let flags = around().filter(|&face| face == Face::Flag).count();
    flags > 0
        && looks[cell.index()].face == Face::Open(flags as u8)
        && !around().any(Face::can_open)
}

/// Whether an explanation names a colour that other cells have too: covered ones are blue, and the
/// odds run from green to red.
pub(super) fn colours_clash(looks: &[Look]) -> bool {
    let tones = || looks.iter().filter_map(|look| look.tone);
    tones().any(|tone| tone == Tone::Blue)
        || (tones().any(|tone| tone != Tone::Clue) && looks.iter().any(|look| look.risk.is_some()))
}

/// The state of a board. Its text is the board's `data-status`.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BoardStatus {
    Ready,
    Dealing,
    Playing,
    Paused,
    Won,
    Lost,
    #[strum(serialize = "1-won")]
    FirstWon,
    #[strum(serialize = "2-won")]
    SecondWon,
}

impl BoardStatus {
    pub(super) fn takes_moves(self) -> bool {
        matches!(self, BoardStatus::Ready | BoardStatus::Playing)
    }
}

impl From<Status> for BoardStatus {
    fn from(status: Status) -> BoardStatus {
        match status {
            Status::Ready => BoardStatus::Ready,
            Status::Playing => BoardStatus::Playing,
            Status::Won => BoardStatus::Won,
            Status::Lost => BoardStatus::Lost,
        }
    }
}
