//! Mouse, touch, keys and typed numbers, as pure state machines and parsers.

pub mod form;
mod intent;
pub mod keys;
pub mod mouse;
pub mod number;
pub mod stray;
pub mod touch;

pub use intent::{Controls, Intent, Press};
