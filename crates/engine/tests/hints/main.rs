//! What a hint says, held against a checker that shares no code with the coach.

mod checker;
mod games;
mod kinds;
