//! What can go wrong with stored data.

use ninesquare_engine::minesweeper::formats::GameError;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::storage::json::ReadError;

/// A kind of stored data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Part {
    /// The settings.
    Settings,
    /// Games in progress, of either kind.
    Games,
    /// Finished games of Minesweeper.
    History,
    /// The running scores of tic-tac-toe.
    Scores,
    /// The course, the puzzles and the drills.
    Training,
}

/// Why data can't be stored or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error, Serialize, Deserialize)]
pub enum StorageError {
    /// The browser refuses to store it.
    #[error("storage is blocked")]
    Blocked,
    /// There is no room for it.
    #[error("storage is full")]
    Full,
    /// A stored value can't be read, and was left as it is.
    #[error("a stored value is damaged")]
    Damaged,
    /// A later version wrote a stored value, and it was left as it is.
    #[error("a stored value is of a newer version")]
    Newer,
    /// The page has lost its connection to the database, and only a reload is sure to mend that.
    #[error("the connection to storage is lost")]
    Disconnected,
}

impl StorageError {
    /// The error behind a `DOMException` of this name.
    pub fn of_exception(name: &str) -> StorageError {
        match name {
            "QuotaExceededError" => StorageError::Full,
            "VersionError" => StorageError::Newer,
            _ => StorageError::Blocked,
        }
    }

    /// Whether it ends once a write succeeds.
    pub fn is_refusal(self) -> bool {
        matches!(self, StorageError::Blocked | StorageError::Full | StorageError::Disconnected)
    }
}

impl From<&ReadError> for StorageError {
    fn from(error: &ReadError) -> StorageError {
        match error {
            ReadError::Newer | ReadError::Game(GameError::Newer) => StorageError::Newer,
            _ => StorageError::Damaged,
        }
    }
}

/// Something that the player should be told about their data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[error("{error}, for {part:?}")]
pub struct DataError {
    /// What is wrong.
    pub error: StorageError,
    /// With which data.
    pub part: Part,
}
