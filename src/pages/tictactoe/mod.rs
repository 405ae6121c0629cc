//! Tic-tac-toe, against the computer or for two players.

mod page;
mod remarks;
mod table;

pub use page::{SinglePlayerPage, TwoPlayerPage};
