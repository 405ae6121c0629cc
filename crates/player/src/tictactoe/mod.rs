//! A player's game of tic-tac-toe, plain or Ultimate: whose turn it is, undo, and what it does to
//! the score.

mod by_link;
mod either;
mod game;
mod rival;
mod stored;
mod tally;
mod tap;

pub use by_link::LinkGame;
pub(crate) use by_link::LinkGames;
pub use either::{Game, Variant};
pub use game::{Event, Match};
pub use rival::Rival;
pub use tally::Tally;
pub use tap::Tap;
