//! Bytes as URL-safe text, under a header that tells a cut text from a damaged or a newer one.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::minesweeper::ReplayError;

/// [`Game::MAX_MOVES`](crate::minesweeper::Game::MAX_MOVES) moves, each as far and as slow as can be, take 913,000 characters.
const MAX_CHARS: usize = 920_000;
/// The version, the body's length in three bytes and its checksum in four. Every version keeps
/// this header, so that an old app can tell a newer game from a damaged one.
const HEADER: usize = 8;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Why a text is no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum GameError {
    /// It is longer than any game's, or has more than [`Game::MAX_MOVES`](crate::minesweeper::Game::MAX_MOVES) moves.
    #[error("the replay is too long")]
    TooLong,
    /// Its end is missing.
    #[error("the replay is cut short")]
    CutShort,
    /// It has been changed, or never was a game.
    #[error("the replay is damaged")]
    Damaged,
    /// A later version of the format wrote it.
    #[error("the replay is of a newer version")]
    Newer,
    /// It holds a move that no player could have made.
    #[error(transparent)]
    IllegalMove(ReplayError),
}

/// The CRC-32 of a version byte and then a body.
fn checksum(version: u8, body: &[u8]) -> [u8; 4] {
    let mut digest = CHECKSUM.digest();
    digest.update(&[version]);
    digest.update(body);
    digest.finalize().to_le_bytes()
}

/// A body as text of the base64url alphabet.
pub fn seal(version: u8, body: &[u8]) -> String {
    let mut bytes = vec![version];
    bytes.extend_from_slice(&body.len().to_le_bytes()[..3]);
    bytes.extend_from_slice(&checksum(version, body));
    bytes.extend_from_slice(body);
    URL_SAFE_NO_PAD.encode(bytes)
}

/// The body in a text, of a format whose latest version is `newest`.
pub fn unseal(newest: u8, text: &str) -> Result<Vec<u8>, GameError> {
    if text.len() > MAX_CHARS {
        return Err(GameError::TooLong);
    }
    let text = text.trim_ascii().as_bytes();
    // Text that is cut anywhere still decodes up to its last whole group of four characters.
    let whole = URL_SAFE_NO_PAD.decode(text);
    let is_whole = whole.is_ok();
    let groups = whole.or_else(|_| URL_SAFE_NO_PAD.decode(&text[..text.len() / 4 * 4]));
    let bytes = groups.map_err(|_| GameError::Damaged)?;
    let Some((&[version, low, middle, high, ref sum @ ..], body)) =
        bytes.split_first_chunk::<HEADER>()
    else {
        let starts_well = bytes.first().is_none_or(|&version| version == newest);
        return Err(if starts_well { GameError::CutShort } else { GameError::Damaged });
    };
    let length = u32::from_le_bytes([low, middle, high, 0]) as usize;
    let is_intact = *sum == checksum(version, body);
    if !is_intact && version == newest && body.len() < length {
        Err(GameError::CutShort)
    } else if !is_intact || !is_whole || body.len() != length || version == 0 {
        Err(GameError::Damaged)
    } else if version > newest {
        Err(GameError::Newer)
    } else {
        Ok(body.to_vec())
    }
}
