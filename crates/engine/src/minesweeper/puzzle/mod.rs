//! Puzzles: positions in which only a proof counts. `docs/trainer.md` has the figures.
//!
//! A puzzle has no layout, so there is no luck to have: any provably safe cell solves it, any other
//! fails it, and a chord is no answer. Its own flags stand on provable mines, and a link's other
//! flags are dropped. A wrong answer is shown a layout that fits, with a mine in that cell.
//!
//! The `maker` plays small random boards by the weakest logic that gets on. It keeps a moment that
//! needs the theme's logic, has a short proof, and in which fewer than half of the covered cells
//! without a flag are answers.
//!
//! A drill asks for the deduction that a move was about: a cell that it proves safe or, if there is
//! none, its mine. Another right cell is acknowledged, and the question stays. The board is cut
//! down unless that changes the proof, and is turned or mirrored in another way each time.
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
