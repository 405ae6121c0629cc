//! Tells what a file is by its content, and reads it.

use super::error::{Damage, ReadError};
use super::evf_set::{self, Entry};
use super::replay::{Replay, ReplayFormat};
use super::{avf, evf, mvf, mvf_old, rawvf, rmv};
use crate::minesweeper::Layout;
use crate::minesweeper::formats::{
    BoardFormat, FileError, as_text, identify_board, mine, site_link,
};

/// The most bytes that [`read_file`] takes. The wordiest format needs about 2,000 a second.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// Every binary format has a control code within this many bytes.
const HEAD: usize = 256;

/// What a file holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// A game.
    Replay(Box<Replay>),
    /// The games of an `.evfs` file.
    Set(Vec<Entry>),
    /// A layout alone.
    Board(BoardFormat, Layout),
}

/// Reads any replay or board, from a file or a paste.
pub fn read_file(file: &[u8]) -> Result<Contents, ReadError> {
    if file.len() > MAX_FILE_BYTES {
        Err(ReadError::TooLarge)
    } else if file.starts_with(rmv::SIGNATURE) {
        replay(ReplayFormat::Rmv, rmv::read(file))
    } else if file.starts_with(mvf::SIGNATURE) {
        replay(ReplayFormat::Mvf, mvf::read(file))
    } else if has_mbf_length(file) {
        // The length may fit by chance.
        board(file).or_else(|error| read_unsigned(file).map_err(|_| error))
    } else {
        read_unsigned(file)
    }
}

/// Reads the formats that have no signature.
fn read_unsigned(file: &[u8]) -> Result<Contents, ReadError> {
    let text = as_text(&file[..file.len().min(HEAD)]).and_then(|_| as_text(file));
    if avf::fits(file) || avf::begins(file) {
        replay(ReplayFormat::Avf, avf::read(file))
    } else if let Ok(text) = &text {
        read_text(file, text)
    } else if text == Err(FileError::UnmarkedUtf16) {
        Err(ReadError::Board(FileError::UnmarkedUtf16))
    } else if mvf::is_modified(file) {
        replay(ReplayFormat::Mvf, mvf::read(file))
    } else if let Some(entries) = evf_set::read(file) {
        entries.map(Contents::Set).map_err(|fault| ReadError::Replay(ReplayFormat::Evf, fault))
    } else if evf::begins(file) {
        replay(ReplayFormat::Evf, evf::read(file))
    } else if mvf_old::fits(file) {
        replay(ReplayFormat::Mvf, mvf_old::read(file))
    } else {
        board(file)
    }
}

fn read_text(file: &[u8], text: &str) -> Result<Contents, ReadError> {
    if rawvf::fits(text) || rawvf::begins(text) {
        return match rawvf::read(text) {
            // `Board:` may as well be the title of a drawn board.
            Err(Damage::NoSize) if !rawvf::begins(text) && !rawvf::has_events(text) => board(file),
            read => replay(ReplayFormat::Rawvf, read),
        };
    }
    board(file).map_err(|error| match site_link::read(text) {
        Some(Err(error)) => ReadError::SiteLink(error),
        _ if mine::read(text).is_some() => ReadError::Position,
        _ => error,
    })
}

fn has_mbf_length(file: &[u8]) -> bool {
    matches!(file, [_, _, high, low, mines @ ..]
        if mines.len() == 2 * usize::from(u16::from_be_bytes([*high, *low])))
}

fn replay(format: ReplayFormat, read: Result<Replay, Damage>) -> Result<Contents, ReadError> {
    let replay = read.map_err(|fault| ReadError::Replay(format, fault))?;
    Ok(Contents::Replay(Box::new(replay)))
}

fn board(file: &[u8]) -> Result<Contents, ReadError> {
    match identify_board(file) {
        Ok((format, layout)) => Ok(Contents::Board(format, layout)),
        Err(FileError::Unknown | FileError::TooLarge) => Err(ReadError::Unknown),
        Err(error) => Err(ReadError::Board(error)),
    }
}
