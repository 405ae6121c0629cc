//! Reads a Minesweeper position from a screenshot of any program. `docs/screenshots.md` tells how.

mod board;
mod counter;
mod error;
mod grid;
mod limits;
mod look;
mod naming;
mod network;
mod patch;
mod picture;
mod reading;
mod shape;
mod sign;
mod source;

use ninesquare_engine::minesweeper::Size;
use serde::{Deserialize, Serialize};

pub use error::ReadError;
pub use limits::{MAX_PIXELS, measure, working_size};
pub use picture::Area;
pub use reading::{Doubt, Reading};
pub use sign::Sign;
pub use source::Picture;

/// What the player has said of where the board is. The default says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    /// The part of the picture to look in.
    pub crop: Option<Area>,
    /// The board's columns and rows. If no grid is found, the crop is divided evenly into them.
    pub size: Option<Size>,
}

/// The board in a picture. Of several, it is the one with most on it.
pub fn read(picture: Picture, guide: Guide) -> Result<Reading, ReadError> {
    let excerpt = picture.excerpt(guide.crop).ok_or(ReadError::NoBoard)?;
    let pyramid = picture::Pyramid::new(excerpt.plane);
    let board = board::find(&pyramid, guide.size).ok_or(ReadError::NoBoard)?;
    let area = excerpt.frame.restore(board.area);
    let cell = board.area.height / board.draft.choice.size.height() as f32;
    let counter = counter::counter(&pyramid, board.area, cell);
    let reading = Reading::new(board, area, counter);
    (guide.size.is_some() || reading.is_convincing()).then_some(reading).ok_or(ReadError::NoBoard)
}

/// What the networks are shown of a picture, for the program that draws their exercises.
#[doc(hidden)]
pub mod training {
    pub use crate::counter::{blots::blots, digit::thumbnail};
    pub use crate::patch::Patch;
    pub use crate::picture::{Plane, Pyramid};
}
