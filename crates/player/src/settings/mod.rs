//! What the player has chosen: looks, controls, the language and the zoom.

mod choices;
pub mod language;
pub mod screen;

pub use choices::{CellSize, Settings, Theme};
