//! Minesweeper and tic-tac-toe for the browser.
//!
//! The [`engine`] holds every rule and knows no browser, so it runs anywhere:
//!
//! ```
//! use ninesquare::engine::minesweeper::{Action, Game, Layout, Move, Size, Status};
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

pub use ninesquare_engine as engine;

// Natively only the app's browser-free parts are built, for their tests; the wasm build is the one
// that can tell what is unused.
#[cfg(any(all(target_arch = "wasm32", feature = "app"), test, fuzzing))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod app;
#[cfg(any(target_arch = "wasm32", test))]
mod worker;
// The app and the worker each use a part of it.
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
#[cfg_attr(not(all(target_arch = "wasm32", feature = "app")), allow(dead_code, unused_imports))]
mod wording;

#[cfg(all(target_arch = "wasm32", feature = "app"))]
pub use app::mount;
#[cfg(fuzzing)]
pub use app::store::fuzz;
#[cfg(target_arch = "wasm32")]
pub use worker::serve;
