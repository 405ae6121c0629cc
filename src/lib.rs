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

mod app;
mod browser;
mod components;
mod failure;
mod hooks;
mod pages;
mod parts;
mod providers;
mod shared;
mod storage;
mod text;

pub use app::mount;
pub use ninesquare_engine as engine;
