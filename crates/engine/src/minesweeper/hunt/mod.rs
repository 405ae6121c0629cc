//! Mine hunt: two players take turns to find the mines.
//!
//! ```
//! use ninesquare_engine::Side;
//! use ninesquare_engine::minesweeper::{CellId, Layout, Size, hunt::Hunt};
//!
//! let layout = Layout::new(Size::new(5, 1)?, [0, 2, 4].map(CellId::new));
//! let mut hunt = Hunt::on(layout).unwrap();
//! // A mine keeps the turn, and a safe cell passes it.
//! assert!([0, 1, 2, 4].into_iter().all(|index| hunt.pick(CellId::new(index))));
//! assert_eq!(hunt.winner(), Some(Side::Second));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clues;
mod game;
mod opponent;
mod view;
mod weigh;

pub use game::{Hunt, HuntSize, Pick};
pub use opponent::Opponent;
pub use view::View;
