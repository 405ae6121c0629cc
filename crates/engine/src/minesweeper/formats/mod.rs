//! Boards and games as links and files. `docs/formats.md` specifies each format.
//!
//! Every decoder checks its input's length first, and gives only boards that [`Field`] allows.
//!
//! ```
//! use ninesquare_engine::minesweeper::formats::{encode_board, read_board};
//!
//! let layout = read_board(b"My board\r\nx, 1, 0\r\n1, 2, 1\r\n0, 1, x\r\n").unwrap();
//! assert_eq!(encode_board(&layout), "3x3-AQE");
//! ```

pub(super) mod bits;
mod board;
mod chat;
mod file;
mod file_error;
mod game;
mod hex;
mod line;
mod mbf;
pub(super) mod mine;
mod playable;
mod position_heading;
mod position_link;
mod position_meanings;
mod position_signs;
mod position_text;
mod seal;
pub(super) mod site_link;
mod text;

pub use board::{BoardError, decode_board, encode_board};
pub(super) use file::identify_board;
pub use file::{BoardFormat, MAX_BOARD_BYTES, as_text, read_board};
pub use file_error::FileError;
pub use game::{decode_game, encode_game, is_intact};
pub use mbf::write_mbf;
pub(super) use playable::playable;
pub use position_link::PositionError;
pub use position_text::{PasteError, Pasted, read_position};
pub use seal::{GameError, seal, unseal};
pub use site_link::SiteLinkError;
pub use text::write_text;
