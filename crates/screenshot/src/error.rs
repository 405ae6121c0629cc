//! Why a picture gives no position.

use serde::{Deserialize, Serialize};

/// Why a picture gives no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReadError {
    /// The file is no picture of a known format, or the pixels are not as many as its size says.
    #[error("this is not a picture, or it is cut short")]
    NotAPicture,
    /// It has more than [`MAX_PIXELS`](crate::MAX_PIXELS).
    #[error("the picture is too large: {width} × {height} pixels")]
    TooLarge {
        /// Its width.
        width: u32,
        /// Its height.
        height: u32,
    },
    /// Nothing in it, or in the crop, is a Minesweeper board.
    #[error("there is no Minesweeper board in the picture")]
    NoBoard,
}
