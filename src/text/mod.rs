//! What things are called, in the player's language. The words themselves are in `locales/`.

pub mod errors;
pub mod figures;
mod locale;
pub mod names;
pub mod tictactoe;

pub(crate) use locale::text;
pub use locale::{I18n, Locale, td_string, use_i18n};
