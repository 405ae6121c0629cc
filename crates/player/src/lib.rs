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
//! use ninesquare_player::{clock::Now, input::Intent, profile::Profile, source::Source};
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
pub mod analysis;
pub mod assist;
pub mod attempt;
pub mod backup;
pub mod clock;
pub mod csv;
pub mod history;
pub mod id;
mod import;
pub mod inbox;
pub mod input;
pub mod json;
pub mod language;
pub mod live;
pub mod place;
pub mod profile;
pub mod progress;
pub mod record;
pub mod save;
pub mod screen;
pub mod settings;
pub mod source;
pub mod start;
pub mod storage_error;
pub mod summary;
pub mod tictactoe;
pub mod timeline;
pub mod trainer;
