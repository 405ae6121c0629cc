//! Ultimate tic-tac-toe: nine small boards, where the square of each move names the board of the
//! next. `docs/ultimate.md` describes the search and the coach.
//!
//! ```
//! use ninesquare_engine::tictactoe::ultimate::{Cell, Destination, Game};
//!
//! let mut game = Game::new();
//! let cell = Cell::new(30).unwrap(); // the top left square of the centre board
//! assert_eq!(game.destination(cell), Some(Destination::Board(cell.square())));
//! game.play(cell);
//! let legal: Vec<usize> = game.legal_moves().into_iter().map(Cell::index).collect();
//! assert_eq!(legal, [0, 1, 2, 9, 10, 11, 18, 19, 20]);
//! assert_eq!(game.to_string(), "1-e1");
//! ```

mod cell;
mod coach;
mod evaluation;
mod game;
mod link;
mod opponent;
mod outlook;
mod policy;
mod position;
mod review;
mod search;
mod sets;
mod solver;
mod tree;

pub use cell::Cell;
pub use coach::{Reason, Suggestion, hint};
pub use game::{Destination, Game};
pub use opponent::Opponent;
pub use outlook::{Outlook, Proof};
pub use review::{Review, TurningPoint, review};
pub use search::{Choice, Search};
