//! What a hint says, held against a checker that shares no code with the coach.

mod blame;
mod checker;
mod games;
mod kinds;
mod questions;
