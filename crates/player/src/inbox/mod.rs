//! The one reader of whatever is pasted, dropped or picked. It goes by content, never by name.

mod links;
mod punctuation;

use ninesquare_engine::minesweeper::formats::{
    FileError, MAX_BOARD_BYTES, Pasted, as_text, decode_board, read_position,
};
use ninesquare_engine::minesweeper::replays::{Contents, ReadError, read_file};
use ninesquare_engine::minesweeper::{Layout, Sketch};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::storage::backup::is_backup;

pub use punctuation::trim_closing;

/// How much of a file it takes to tell what it is. The longest link fits, and a backup or a replay
/// is known by its start.
pub const HEAD_BYTES: usize = 1 << 20;

/// What has arrived.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Arrival {
    /// One of our links: what follows the base path. Its page reads it, or names its fault.
    Link(String),
    /// A board with its mines.
    Board(Layout),
    /// A board as a player sees it.
    Position(Sketch),
    /// The same, in a text that can be read in more than one way.
    UnclearPosition,
    /// A picture, with a board in it or not.
    Picture,
    /// A backup, sound or not.
    Backup,
    /// Another program's replay or set of replays, sound or not.
    Replay,
}

/// Why nothing can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum InboxError {
    /// It has links of ours to different places.
    #[error("there is more than one link")]
    SeveralLinks,
    /// It is a board with a fault, or nothing known.
    #[error(transparent)]
    File(ReadError),
}

/// Tells what the first [`HEAD_BYTES`] of a file or a text are. `site` is the address of the menu.
pub fn identify(head: &[u8], site: &str) -> Result<Arrival, InboxError> {
    let text = as_text(head).unwrap_or_default();
    let text = text.trim();
    if is_backup(text) {
        return Ok(Arrival::Backup);
    }
    let read = read_file(head);
    if let Ok(Contents::Replay(_) | Contents::Set(_)) = read {
        return Ok(Arrival::Replay);
    } else if read.is_err() && imagesize::image_type(head).is_ok() {
        return Ok(Arrival::Picture);
    }
    // A link to a game says more than rows drawn beside it, and a link to a mere page says less.
    let (mut games, pages): (Vec<_>, Vec<_>) =
        links::find(text, site).into_iter().partition(|link| link.contains(['?', '#']));
    games.dedup();
    match (&games[..], read) {
        ([link], _) => Ok(Arrival::Link(link.clone())),
        ([_, _, ..], _) => Err(InboxError::SeveralLinks),
        (_, Ok(Contents::Board(_, layout))) => Ok(Arrival::Board(layout)),
        (_, Ok(_) | Err(ReadError::Replay(..))) => Ok(Arrival::Replay),
        (_, Err(error)) => {
            let page = pages.into_iter().next().map(Arrival::Link);
            page.or_else(|| without_mines_drawn(text, error)).ok_or(cause(head, text, error))
        }
    }
}

/// Whether a file that can't be read is Minesweeper X's replay. Its layout is not public, so here
/// alone the name must tell.
pub fn is_mvr(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("mvr"))
}

/// A board's code by itself, or a position. Rows with a `*` are a board, whose fault must be named.
fn without_mines_drawn(text: &str, error: ReadError) -> Option<Arrival> {
    if let Ok(layout) = decode_board(trim_closing(text)) {
        return Some(Arrival::Board(layout));
    }
    let is_position = error == ReadError::Position;
    let mut readings = read_position(text).ok()?;
    let Pasted { sketch, .. } = readings.pop()?;
    let is_stated = sketch.total().is_some() || text.parse::<Sketch>().is_ok();
    let arrival =
        if readings.is_empty() { Arrival::Position(sketch) } else { Arrival::UnclearPosition };
    (is_position || is_stated && !text.contains('*')).then_some(arrival)
}

fn cause(head: &[u8], text: &str, error: ReadError) -> InboxError {
    InboxError::File(match error {
        ReadError::Unknown if !text.is_empty() && head.len() > MAX_BOARD_BYTES => {
            ReadError::Board(FileError::TooLarge)
        }
        // Other programs' data and markup are no drawn boards, whatever lines they have alike.
        ReadError::Board(FileError::Stray { .. }) if text.starts_with(['{', '<']) => {
            ReadError::Unknown
        }
        _ => error,
    })
}
