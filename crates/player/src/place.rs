//! Where the player was on a page. The browser's history keeps it, so Back and a reload return there.

use serde::{Deserialize, Serialize};

use crate::history::Filter;
use crate::json::{ReadError, Stored};
use crate::record::RecordKey;
use crate::source::Category;

/// In a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewPlace {
    /// The game, encoded.
    pub replay: String,
    /// How many of its moves were on the board.
    pub made: usize,
    /// The record, as JSON, of a file that was opened and is not in the history.
    pub opened: Option<String>,
}

/// In the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordsPlace {
    /// The category whose progress was chosen.
    pub charted: Option<Category>,
    /// The games that were listed.
    pub filter: Filter,
    /// How many rows of them.
    pub rows: usize,
    /// The game that was opened.
    pub left_at: Option<RecordKey>,
    /// Whether that was from one of those rows, and not from the best times.
    pub was_listed: bool,
}

impl Stored for ReviewPlace {
    type Fields = ReviewPlace;

    fn to_fields(&self) -> ReviewPlace {
        self.clone()
    }

    fn from_fields(place: ReviewPlace) -> Result<ReviewPlace, ReadError> {
        Ok(place)
    }
}

impl Stored for RecordsPlace {
    type Fields = RecordsPlace;

    fn to_fields(&self) -> RecordsPlace {
        *self
    }

    fn from_fields(place: RecordsPlace) -> Result<RecordsPlace, ReadError> {
        Ok(place)
    }
}
