//! Stored values as versioned JSON objects. `docs/storage.md` lists their fields.

use ninesquare_engine::minesweeper::formats::GameError;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// The version of every object that is written. A field may be added under it, if a value that
/// lacks the field keeps its meaning.
pub(crate) const VERSION: u32 = 1;

/// Why one value can't be read.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum ReadError {
    /// It is no JSON object of its kind.
    #[error("it is not a value of its kind")]
    Malformed,
    /// This field is missing, or holds what it may not.
    #[error("its `{0}` is missing or wrong")]
    Field(String),
    /// Its version is a later one.
    #[error("it is of a newer version")]
    Newer,
    /// Its game does not decode.
    #[error(transparent)]
    Game(#[from] GameError),
}

impl ReadError {
    pub(crate) fn field(name: &str) -> ReadError {
        ReadError::Field(name.into())
    }
}

/// A value that is kept as a versioned JSON object.
pub trait Stored: Sized {
    /// The object's fields, less its version.
    type Fields: Serialize + DeserializeOwned;

    /// The fields to write.
    fn to_fields(&self) -> Self::Fields;

    /// Checks that fields agree with each other, and builds the value.
    fn from_fields(fields: Self::Fields) -> Result<Self, ReadError>;

    /// The value's text.
    fn to_json(&self) -> String {
        write(self)
    }

    /// Reads a value's text. Unknown fields are no fault.
    fn from_json(text: &str) -> Result<Self, ReadError> {
        read(text)
    }
}

/// The text of a value's known fields.
pub(crate) fn write(value: &impl Stored) -> String {
    let object = Versioned { version: VERSION, fields: value.to_fields() };
    serde_json::to_string(&object).expect("stored fields have string keys and plain values")
}

/// The value in the known fields of a text.
pub(crate) fn read<T: Stored>(text: &str) -> Result<T, ReadError> {
    check_version(text)?;
    T::from_fields(serde_json::from_str(text).or(Err(ReadError::Malformed))?)
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    fields: T,
}

/// The version is read by itself, since a later one may have other fields.
pub(crate) fn check_version(text: &str) -> Result<(), ReadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Header { version: VERSION }) => Ok(()),
        Ok(Header { version: 0 }) | Err(_) => Err(ReadError::field("version")),
        Ok(_) => Err(ReadError::Newer),
    }
}

/// For `skip_serializing_if`: a field that was added later is written only when it says something.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
