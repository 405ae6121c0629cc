//! Why a file is refused.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::replay::ReplayFormat;
use crate::minesweeper::FieldError;
use crate::minesweeper::formats::{FileError, SiteLinkError};

/// Why a file or a pasted text holds no replay and no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum ReadError {
    /// It has more than [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES).
    #[error("the file is too large for a replay or a board")]
    TooLarge,
    /// It is in no known format.
    #[error("the file is neither a replay nor a board")]
    Unknown,
    /// It is a replay that can't be played.
    #[error("the {0} replay {1}")]
    Replay(ReplayFormat, Damage),
    /// It is a board with a fault, or empty.
    #[error(transparent)]
    Board(FileError),
    /// It has another site's link, which gives no board.
    #[error(transparent)]
    SiteLink(SiteLinkError),
    /// It is a `.mine` file that does not mark every mine: a position, and no layout.
    #[error("the .mine file is a position, and does not say where all the mines are")]
    Position,
}

/// What is wrong with a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum Damage {
    /// Its end is missing.
    #[error("is cut short")]
    Cut,
    /// It holds what its format does not allow, or claims a win that its clicks don't give.
    #[error("is damaged")]
    Damaged,
    /// This line of a text, from 1, is not what its place calls for.
    #[error("is damaged at line {0}")]
    Line(usize),
    /// A text does not give the board's width and height.
    #[error("does not give its Width and Height")]
    NoSize,
    /// It is of a version that is not known.
    #[error("is of an unknown version")]
    Version,
    /// It was played in a mode, or with a cheat, that changes the rules.
    #[error("is of a mode whose rules are not known")]
    Mode,
    /// Its board is outside the limits.
    #[error("has a board outside the limits: {0}")]
    Field(FieldError),
    /// It has more clicks than a game keeps, or lasts more than 2^32 ms.
    #[error("is too long")]
    TooLong,
}
