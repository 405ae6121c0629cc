//! Everything about one player that needs no browser: an attempt at a board, what makes it
//! assisted, the records, and all that is stored.
//!
//! An [`Attempt`](attempt::Attempt) takes an event and returns effects, and a
//! [`Profile`](profile::Profile) carries out those that store something. So every order of actions
//! can be tested natively.
//!
//! ```
//! use ninesquare_engine::minesweeper::{CellId, Deal, Level};
//! use ninesquare_player::attempt::{Attempt, Event};
//! use ninesquare_player::game::{clock::Now, source::Source};
//! use ninesquare_player::{input::Intent, profile::Profile};
//!
//! let (mut profile, now) = (Profile::in_memory([]), Now::default());
//! let source = Source::dealt(Level::Expert, Deal::Classic, None);
//! let mut attempt = Attempt::unlaid(source, Level::Expert.size(), 7);
//!
//! let intent = Intent::Dig(CellId::new(0));
//! profile.play(&mut attempt, Event::Input(intent, Default::default()), now);
//! assert_eq!(profile.saves()[0].game, *attempt.game());
//! ```
//!
//! The crate serves the app and the worker, and is no part of the `ninesquare` library.

pub mod address;
pub mod attempt;
pub mod correspondence;
pub mod game;
pub mod history;
pub mod hunt;
pub mod inbox;
pub mod input;
pub mod pencil;
pub mod profile;
pub mod race;
pub mod review;
pub mod settings;
pub mod storage;
pub mod tictactoe;
pub mod trainer;
