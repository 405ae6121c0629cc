//! What a cell is read as.

use std::fmt::{self, Write};

use ninesquare_engine::minesweeper::Face;
use serde::{Deserialize, Serialize};

/// What a cell is read as. It prints as `0` to `8`, `c`, `f` or `m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    /// Open, with this many mines round it.
    Open(u8),
    /// Covered, with or without a question mark.
    Covered,
    /// Flagged, or crossed out after a loss.
    Flag,
    /// A mine on show. Skins differ so much that one may be taken for a flag, or the reverse.
    Mine,
}

impl fmt::Display for Sign {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sign::Open(number) => write!(out, "{number}"),
            Sign::Covered => out.write_char('c'),
            Sign::Flag => out.write_char('f'),
            Sign::Mine => out.write_char('m'),
        }
    }
}

impl From<Face> for Sign {
    fn from(face: Face) -> Sign {
        match face {
            Face::Open(number) => Sign::Open(number),
            Face::Covered | Face::Question => Sign::Covered,
            Face::Flag | Face::WrongFlag => Sign::Flag,
            Face::Mine | Face::Exploded => Sign::Mine,
        }
    }
}

/// A mine becomes a flag, as a position has no mines in it.
impl From<Sign> for Face {
    fn from(sign: Sign) -> Face {
        match sign {
            Sign::Open(number) => Face::Open(number),
            Sign::Covered => Face::Covered,
            Sign::Flag | Sign::Mine => Face::Flag,
        }
    }
}
