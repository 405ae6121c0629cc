//! Minesweeper Arbiter's AVF.

use super::buttons::Mouse;
use super::bytes::{Bytes, sides};
use super::error::Damage;
use super::playback::Playback;
use super::replay::{Replay, ReplayFormat, StartTime};
use crate::minesweeper::Layout;

const QUESTIONS_ON: u8 = 17;

/// Whether the file has a level, and an info block. The format has no signature.
pub fn fits(file: &[u8]) -> bool {
    matches!(file.get(5), Some(3..=6)) && find_info(file).is_some()
}

/// Whether the file has a level after a version of Arbiter, as one that is cut early still has.
pub fn begins(file: &[u8]) -> bool {
    matches!(file, [43..=52, _, _, _, _, 3..=6, ..])
}

fn find_info(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|start| matches!(start, [b'[', b'0'..=b'3', b'|']))
}

pub fn read(file: &[u8]) -> Result<Replay, Damage> {
    let mut bytes = Bytes(file);
    let layout = read_layout(&mut bytes)?;
    let filler = bytes.take(find_info(bytes.0).ok_or(Damage::Cut)?)?;
    let info = bytes.take(bytes.0.iter().position(|&byte| byte == b']').ok_or(Damage::Cut)? + 1)?;
    let questions = matches!(filler, [.., QUESTIONS_ON, _]);
    let mut playback = Playback::new(layout, 16, questions)?;

    let first = bytes.0.windows(3).position(|event| matches!(event, [_, 0 | 1, 1]));
    bytes.take(first.ok_or(Damage::Cut)?)?;
    loop {
        let [kind, x_high, low, x_low, hundredths, y_high, high, y_low] = bytes.array()?;
        let Some(seconds) = u16::from_be_bytes([high, low]).checked_sub(1) else { break };
        let millis = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        let (x, y) = (i16::from_be_bytes([x_high, x_low]), i16::from_be_bytes([y_high, y_low]));
        playback.feed(millis, mouse(kind)?, (x.into(), y.into()))?;
    }
    let info = String::from_utf8_lossy(info);
    let started = info.split('|').find(|field| field.contains(':')).and_then(StartTime::parse);
    Ok(Replay { started, ..playback.finish(ReplayFormat::Avf, None)? })
}

fn read_layout(bytes: &mut Bytes) -> Result<Layout, Damage> {
    let [.., level] = bytes.array::<6>()?;
    let (width, height, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        _ => (usize::from(bytes.u8()?) + 1, usize::from(bytes.u8()?) + 1, bytes.u16()?.into()),
    };
    let place = |[row, column]: [u8; 2]| [column.wrapping_sub(1), row.wrapping_sub(1)];
    bytes.mines(sides(width, height)?, mines, place)
}

fn mouse(kind: u8) -> Result<Mouse, Damage> {
    Ok(match kind {
        1 => Mouse::Move,
        3 => Mouse::LeftDown,
        5 | 21 => Mouse::LeftUp,
        9 => Mouse::RightDown,
        17 | 145 => Mouse::RightUp,
        33 => Mouse::MiddleDown,
        65 | 193 => Mouse::MiddleUp,
        11 => Mouse::ShiftLeftDown,
        _ => return Err(Damage::Damaged),
    })
}
