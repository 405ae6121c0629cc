//! The boards that a player may ask for, and the plain random deals.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{CellId, Layout, Size};

/// The chance of a mine in each cell of [`Level::Wide`], out of 100.
const WIDE_PERCENT: u32 = 12;

/// What the first click promises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deal {
    /// The clicked cell is safe.
    #[default]
    Classic,
    /// Its neighbours are safe too.
    Opening,
    /// An opening, from which logic alone clears the board.
    NoGuess,
}

impl Deal {
    /// Every deal, in the menu's order.
    pub const ALL: [Deal; 3] = [Deal::Classic, Deal::Opening, Deal::NoGuess];

    /// Its name in links and stored data.
    pub fn key(self) -> &'static str {
        match self {
            Deal::Classic => "classic",
            Deal::Opening => "opening",
            Deal::NoGuess => "no-guess",
        }
    }

    /// The most mines that leave room for the promise, wherever the first click lands.
    pub fn max_mines(self, size: Size) -> usize {
        match self {
            Deal::Classic => size.area() - 1,
            Deal::Opening | Deal::NoGuess => {
                size.area() - size.width().min(3) * size.height().min(3)
            }
        }
    }

    /// The cells that may hold a mine after a first click on `start`.
    fn free_cells(self, size: Size, start: CellId) -> Vec<CellId> {
        let reach = usize::from(self != Deal::Classic);
        size.cells().filter(|&cell| size.distance(cell, start) > reach).collect()
    }
}

/// A size and a mine count that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Field {
    size: Size,
    mines: u16,
}

/// Why a size and a mine count can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum FieldError {
    /// The width is not from [`Field::MIN_SIDE`] to [`Size::MAX_SIDE`].
    #[error("the width must be from {} to {}", Field::MIN_SIDE, Size::MAX_SIDE)]
    Width,
    /// The height is not from [`Field::MIN_SIDE`] to [`Size::MAX_SIDE`].
    #[error("the height must be from {} to {}", Field::MIN_SIDE, Size::MAX_SIDE)]
    Height,
    /// The mine count is not from 1 to `max`. A `max` of 0 means that the deal can't fit at all.
    #[error("the mines must be from 1 to {max}")]
    Mines {
        /// The most mines that the size and the deal allow.
        max: usize,
    },
}

impl Field {
    /// The shortest side of a playable board.
    pub const MIN_SIDE: usize = 2;

    /// Checks the sides of a playable board.
    pub fn sides(width: usize, height: usize) -> Result<Size, FieldError> {
        let allowed = Field::MIN_SIDE..=Size::MAX_SIDE;
        if !allowed.contains(&width) {
            Err(FieldError::Width)
        } else if !allowed.contains(&height) {
            Err(FieldError::Height)
        } else {
            Ok(Size::known(width as u8, height as u8))
        }
    }

    /// Checks the sides, and that the mines leave room for `deal`.
    pub fn new(width: usize, height: usize, mines: usize, deal: Deal) -> Result<Field, FieldError> {
        let size = Field::sides(width, height)?;
        let max = deal.max_mines(size);
        if (1..=max).contains(&mines) {
            Ok(Field { size, mines: mines as u16 })
        } else {
            Err(FieldError::Mines { max })
        }
    }

    /// The board's shape.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many mines it has.
    pub fn mines(self) -> usize {
        usize::from(self.mines)
    }

    /// Lays the mines at random, away from `start` as `deal` asks, with every such layout equally
    /// likely. For [`Deal::NoGuess`] that is an untested opening. `None` if they don't fit.
    pub fn scatter(self, deal: Deal, start: CellId, rng: &mut impl Rng) -> Option<Layout> {
        let mut free = deal.free_cells(self.size, start);
        if free.len() < self.mines() {
            return None;
        }
        // The first steps of a Fisher–Yates shuffle pick a uniform subset.
        for place in 0..self.mines() {
            let other = rng.random_range(place as u32..free.len() as u32);
            free.swap(place, other as usize);
        }
        free.truncate(self.mines());
        Some(Layout::new(self.size, free))
    }
}

/// `<width>x<height>x<mines>`.
impl fmt::Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}x{}", self.size.width(), self.size.height(), self.mines)
    }
}

impl FromStr for Field {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Field, FieldError> {
        let mut numbers = text.splitn(3, 'x');
        // No number may be 0, so one that can't be read is refused as out of range.
        let mut next = || numbers.next().and_then(|number| number.parse().ok()).unwrap_or(0);
        Field::new(next(), next(), next(), Deal::Classic)
    }
}

/// A board on the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// 9 × 9, 10 mines.
    Beginner,
    /// 16 × 16, 40 mines.
    Intermediate,
    /// 30 × 16, 99 mines.
    Expert,
    /// 40 × 18, each cell a mine with chance 0.12.
    Wide,
    /// The player's own.
    Custom(Field),
}

impl Level {
    /// The levels with a name, in the menu's order.
    pub const NAMED: [Level; 4] =
        [Level::Beginner, Level::Intermediate, Level::Expert, Level::Wide];

    /// Its name in links and stored data.
    pub fn key(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Intermediate => "intermediate",
            Level::Expert => "expert",
            Level::Wide => "wide",
            Level::Custom(_) => "custom",
        }
    }

    /// The board's shape.
    pub fn size(self) -> Size {
        match self {
            Level::Beginner => Size::known(9, 9),
            Level::Intermediate => Size::known(16, 16),
            Level::Expert => Size::known(30, 16),
            Level::Wide => Size::known(40, 18),
            Level::Custom(field) => field.size,
        }
    }

    /// The mine count, where it is known before the deal.
    pub fn mines(self) -> Option<usize> {
        match self {
            Level::Beginner => Some(10),
            Level::Intermediate => Some(40),
            Level::Expert => Some(99),
            Level::Wide => None,
            Level::Custom(field) => Some(field.mines()),
        }
    }

    /// Whether its mines leave the room that `deal` needs.
    pub fn fits(self, deal: Deal) -> bool {
        self.mines().is_none_or(|mines| mines <= deal.max_mines(self.size()))
    }

    /// The size and the mine count for one game. Wide tosses a coin for each cell that may hold a
    /// mine; placing that many uniformly is the same as keeping the tosses.
    pub fn field(self, deal: Deal, start: CellId, rng: &mut impl Rng) -> Field {
        let size = self.size();
        let mines = self.mines().unwrap_or_else(|| {
            let tosses = 0..deal.free_cells(size, start).len();
            tosses.filter(|_| rng.random_range(0..100_u32) < WIDE_PERCENT).count().max(1)
        });
        Field { size, mines: mines as u16 }
    }
}
