//! A game of Minesweeper in progress.

use super::json::{Json, Object};
use super::{Flaw, Source};
use crate::engine::minesweeper::Game;
use crate::engine::minesweeper::formats::encode_game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// From [`new_id`].
    pub id: u64,
    pub source: Source,
    pub game: Game,
    /// The clock, which may be past the last move.
    pub elapsed_ms: u32,
    /// Whether a hint, the probabilities or an undo was used.
    pub assisted: bool,
    /// When it was last played, in milliseconds since 1970.
    pub touched_at: u64,
}

/// An id that no other game has, on any device.
#[cfg(target_arch = "wasm32")]
pub fn new_id() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}

/// An id is written as text, since a JSON number can't hold 64 bits.
pub(super) fn write_id(id: u64) -> String {
    format!("{id:016x}")
}

pub(super) fn read_id(json: &Json) -> Result<u64, Flaw> {
    json.text("id", |text| u64::from_str_radix(text, 16).ok())
}

pub(super) fn read_game_text(json: &Json) -> Result<String, Flaw> {
    json.get("game").as_text().ok_or(Flaw::Field("game"))
}

impl Save {
    pub(super) fn write(&self) -> String {
        let mut object = Object::new();
        self.source.write(object.text("id", &write_id(self.id)));
        object
            .value("touched_at", &self.touched_at)
            .value("elapsed_ms", &self.elapsed_ms)
            .value("assisted", &self.assisted)
            .text("game", &encode_game(&self.game))
            .finish()
    }

    pub(super) fn read(json: &Json) -> Result<Save, Flaw> {
        let source = Source::read(json)?;
        let game = source.decode(&read_game_text(json)?)?;
        Ok(Save {
            id: read_id(json)?,
            source,
            elapsed_ms: game.time_ms().max(json.number("elapsed_ms")?),
            assisted: json.flag("assisted")?,
            touched_at: json.number("touched_at")?,
            game,
        })
    }
}
