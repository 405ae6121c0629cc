//! A board from a file or a paste: which format it is in, and in which encoding.

use serde::{Deserialize, Serialize};

use super::{FileError, SiteLinkError, chat, hex, mbf, mine, site_link, text};
use crate::minesweeper::Layout;

/// The most bytes that [`read_board`] takes. The largest board, quoted and in UTF-16, has 100,000.
pub const MAX_BOARD_BYTES: usize = 256 * 1024;

/// The forms in which a board comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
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

/// Reads a board in any [`BoardFormat`]. A text may be in UTF-8 or UTF-16.
pub fn read_board(bytes: &[u8]) -> Result<Layout, FileError> {
    identify_board(bytes).map(|(_, layout)| layout)
}

pub(crate) fn identify_board(bytes: &[u8]) -> Result<(BoardFormat, Layout), FileError> {
    if bytes.len() > MAX_BOARD_BYTES {
        return Err(FileError::TooLarge);
    }
    match mbf::read(bytes) {
        Ok(layout) => Ok((BoardFormat::Mbf, layout)),
        Err(error) => read_text(&as_text(bytes).ok_or(error)?),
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

/// The text in `bytes`, unless they hold control codes that no editor writes. Cells are ASCII, so
/// a title in a legacy encoding may be garbled at no cost.
pub fn as_text(bytes: &[u8]) -> Option<String> {
    // The standard library decodes: `encoding_rs` would add 129 KB, gzipped, to the page, and
    // can't tell UTF-16 without a byte-order mark, which is a promised input.
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // DOS tools end a file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a');
    (!text.bytes().any(|byte| matches!(byte, 0..=8 | 14..=31))).then(|| text.into())
}
