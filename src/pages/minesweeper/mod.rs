//! A game of Minesweeper: dealt, fixed, or the day's.

mod boards;
mod calendar;
mod dealing;
mod export;
mod feedback;
mod messages;
mod path;
mod play;
mod question;
mod result;
mod standing;
mod table;
mod thinking;
mod tools;

pub use table::{GamePage, GameTable};
