//! Where the player was on a page. The browser's history keeps it, so Back and a reload return there.

use serde::{Deserialize, Serialize};

use crate::game::source::Category;
use crate::history::list::Filter;
use crate::history::record::RecordKey;
use crate::storage::json::{ReadError, Stored};

/// In a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewPlace {
    /// The game, encoded.
    pub replay: String,
    /// How many of its moves were on the board.
    #[serde(rename = "made")]
    pub move_count: usize,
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

/// In a game by link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkPlace {
    /// The game, if its last move was made here.
    pub own_moves: Option<Vec<usize>>,
}

impl Stored for LinkPlace {
    type Fields = LinkPlace;

    fn to_fields(&self) -> LinkPlace {
        self.clone()
    }

    fn from_fields(place: LinkPlace) -> Result<LinkPlace, ReadError> {
        Ok(place)
    }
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
