//! The rules of both games. Randomness comes in as an `Rng` and time as a number; there is no
//! browser, clock, storage or wording here.
//!
//! ```
//! use ninesquare_engine::minesweeper::{Action, Game, Layout, Move, Size, Status};
//!
//! let size = Size::new(4, 3)?;
//! let corner = size.cell(11).ok_or("off the board")?;
//! let mut game = Game::on(Layout::new(size, [corner]));
//!
//! let cell = size.cell(0).ok_or("off the board")?;
//! game.apply(Move { action: Action::Open, cell, at_ms: 0 });
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod date;
pub mod minesweeper;
mod side;
#[cfg(feature = "testing")]
pub mod testing;
pub mod tictactoe;

pub use date::{Date, DateError};
pub use side::Side;
