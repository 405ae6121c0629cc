//! The app that players see.

mod text;
