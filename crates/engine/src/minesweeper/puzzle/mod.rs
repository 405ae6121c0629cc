//! Puzzles: positions in which only a proof counts. `docs/trainer.md` tells how they are made.
//!
//! ```
//! use ninesquare_engine::minesweeper::puzzle::{Order, Theme, make};
//! use ninesquare_engine::minesweeper::solve;
//!
//! let puzzle = make(Order::Theme(Theme::Patterns), 7);
//! let odds = solve(puzzle.diagram().position())?;
//! assert!(puzzle.answers().eq(odds.safe()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod crop;
mod difficulty;
mod draft;
mod goal;
mod lesson;
mod maker;
mod plain;
mod posed;
mod theme;
mod turn;

pub use crop::crop;
pub use draft::PuzzleError;
pub use goal::Goal;
pub use lesson::Lesson;
pub use maker::{Order, make};
pub use posed::Puzzle;
pub use theme::{Pattern, Theme};
pub use turn::{TURNS, turned, turned_focus};
