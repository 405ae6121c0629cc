//! Ultimate tic-tac-toe: nine small boards, where the square of each move names the board of the
//! next. `docs/computers.md` has the figures.
//!
//! The `search` goes in steps, each of 256 playouts in the `tree` and, near the end, a slice of the
//! exact `solver`. It stops early once the result is proved, or the rest of its budget could not
//! change the move. A playout's `policy` takes a win, avoids a loss in one, takes a small board and
//! avoids giving a free move, in that order. The `evaluation` steers the tree by the lines of
//! boards that each side may expect; its weights were set by play against the search without it.
//! The tree stops growing at 24 MiB, and the solver's table takes 4 MiB.
//!
//! A seed gives the same game natively and in wasm, but a change to the search changes those games.
//! A hint searches longer than a review, so it may prove a position that the review only estimates.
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
