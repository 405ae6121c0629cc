//! A board from a file or a paste: which format it is in, and in which encoding.

use serde::{Deserialize, Serialize};

use super::{FileError, SiteLinkError, chat, hex, mbf, mine, site_link, text};
use crate::minesweeper::Layout;

/// The most bytes that [`read_board`] takes. The largest board, quoted and in UTF-16, has 100,000.
pub const MAX_BOARD_BYTES: usize = 256 * 1024;

/// The forms in which a board comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardFormat {
    /// An `.mbf` file, or its bytes as hex digits.
    Mbf,
    /// Rows of characters or emoji.
    Text,
    /// Another site's link.
    Link,
    /// A `.mine` file that marks every mine.
    Mine,
}

/// Reads a board in any [`BoardFormat`]. A text is read as by [`as_text`].
pub fn read_board(bytes: &[u8]) -> Result<Layout, FileError> {
    identify_board(bytes).map(|(_, layout)| layout)
}

pub(crate) fn identify_board(bytes: &[u8]) -> Result<(BoardFormat, Layout), FileError> {
    if bytes.len() > MAX_BOARD_BYTES {
        return Err(FileError::TooLarge);
    }
    match mbf::read(bytes) {
        Ok(layout) => Ok((BoardFormat::Mbf, layout)),
        Err(error) => match as_text(bytes) {
            Err(FileError::Unknown) => Err(error),
            text => read_text(&text?),
        },
    }
}

fn read_text(text: &str) -> Result<(BoardFormat, Layout), FileError> {
    if let Some((layout, _)) = mine::read(text).filter(|(marked, all)| marked.mine_count() == *all)
    {
        return Ok((BoardFormat::Mine, super::playable(layout).map_err(FileError::Field)?));
    }
    // Hex comes before rows, which would take the `x` of `0x03` for a mine.
    let (format, board) = match hex::read(text) {
        Some(board) => (BoardFormat::Mbf, board),
        // Rows as they stand come first: above those, a line of emoji is a title.
        None => (BoardFormat::Text, text::read(text).or_else(|_| text::read(&chat::plain(text)))),
    };
    board.map(|layout| (format, layout)).or_else(|error| match site_link::read(text) {
        Some(Ok(layout)) => Ok((BoardFormat::Link, layout)),
        Some(Err(SiteLinkError::Field(error))) => Err(FileError::Field(error)),
        Some(Err(_)) => Err(FileError::Unknown),
        None => Err(error),
    })
}

/// The text in `bytes`: UTF-8, or what a byte-order mark says. Cells are ASCII, so a title in a
/// legacy encoding may be garbled at no cost. Control codes that no editor writes make it no text.
pub fn as_text(bytes: &[u8]) -> Result<String, FileError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // DOS tools end a file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a');
    let controls = text.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=31)).count();
    let between_zeros =
        text.split('\0').filter(|it| matches!(it.as_bytes(), [9..=13 | 32..])).count();
    match controls {
        0 => Ok(text.into()),
        // Read as UTF-8, most letters of such a file stand alone between two zeros.
        _ if 4 * between_zeros > text.len() && 10 * between_zeros >= 8 * controls => {
            Err(FileError::UnmarkedUtf16)
        }
        _ => Err(FileError::Unknown),
    }
}
