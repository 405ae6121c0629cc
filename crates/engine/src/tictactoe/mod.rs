//! Tic-tac-toe. A [`Game`] is its list of moves; X makes the first.
//!
//! ```
//! use ninesquare_engine::tictactoe::{Game, Reason, Square, hint};
//!
//! let mut game = Game::new();
//! for index in [0, 4, 1] {
//!     game.play(Square::new(index).unwrap());
//! }
//! let advice = hint(&game).unwrap();
//! assert_eq!((advice.square.index(), advice.reason), (2, Reason::Blocks));
//! ```

mod analysis;
mod board;
mod coach;
mod game;
mod link;
mod opponent;
pub mod ultimate;

pub use analysis::{Outcome, Value, outcome};
pub use board::{Mark, Square, Status};
pub use coach::{Advice, Mistake, Reason, hint, losing_move};
pub use game::Game;
pub use link::LinkError;
pub use opponent::Opponent;
