//! What things are called, in the player's language. The words themselves are in `locales/`.

pub mod duels;
pub mod errors;
pub mod explanation;
pub mod figures;
mod locale;
pub mod names;
mod signals;
pub mod tictactoe;

pub(crate) use locale::say;
pub use locale::{Locale, keys};
pub(crate) use signals::text;
pub use signals::{I18n, use_i18n};
