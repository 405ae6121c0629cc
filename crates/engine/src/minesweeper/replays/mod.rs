//! The replays of other Minesweeper programs. `docs/replays.md` says what is read.
//!
//! Each format is a layout and a stream of mouse events. A reader feeds those to one playback,
//! which makes a [`Game`](super::Game) of them.
//!
//! `buttons` has the rules for clicks. The clock runs from the first opening to the end, or in an
//! unfinished game to the last event. The first click is not made safe. RAWVF that is cut between
//! two lines reads as an unfinished game. An AVF's time is trusted if either its score, or its
//! start and end, agree with its events. A loss that lacks EVF's "fair" bit means help only in
//! Metasweeper's own files. Checksums are not read, since their methods are not public.
//!
//! ```
//! use ninesquare_engine::minesweeper::Status;
//! use ninesquare_engine::minesweeper::replays::{Contents, read_file};
//!
//! let file = b"Width: 3\nHeight: 2\nBoard:\n00*\n000\n0.00 lc (8 8)\n0.10 lr (8 8)\n";
//! let Ok(Contents::Replay(replay)) = read_file(file) else { panic!("no replay") };
//! assert_eq!(replay.outcome, Status::Playing);
//! assert_eq!(replay.clicks.left, 1);
//! ```

mod avf;
mod buttons;
mod bytes;
mod detect;
mod error;
mod evf;
mod evf_set;
mod evf_writer;
mod mode;
mod mvf;
mod mvf_old;
mod playback;
mod pointer;
mod rawvf;
mod replay;
mod rmv;
mod start_time;

pub use detect::{Contents, MAX_FILE_BYTES, read_file};
pub use error::{Damage, ReadError};
pub use evf_set::Entry;
pub use evf_writer::write_evf;
pub use mode::Mode;
pub use pointer::{Point, Pointer, PointerError};
pub use replay::{Replay, ReplayFormat};
pub use start_time::StartTime;
