//! Minesweeper Arbiter's AVF.

use super::buttons::Mouse;
use super::bytes::{Bytes, sides};
use super::error::Damage;
use super::playback::Playback;
use super::replay::{Replay, ReplayFormat};
use super::start_time::StartTime;
use crate::minesweeper::Layout;

const QUESTIONS_ON: u8 = 17;
const DAY_MS: i64 = 86_400_000;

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
    let mut moments = info.split('|').filter(|field| field.contains(':'));
    let (start, end) = (moments.next(), moments.next());
    // Arbiter's score is sometimes plain wrong, and then its start and end still give the time.
    let span = start.and_then(time_of_day).zip(end.and_then(time_of_day));
    let times = [score_ms(&info), span.map(|(start, end)| (end - start).rem_euclid(DAY_MS))];
    let replay = playback.finish(ReplayFormat::Avf, None)?.stating(times.into_iter().flatten());
    Ok(Replay { started: start.and_then(StartTime::parse), ..replay })
}

/// The time at the end of the info block, which counts from one second.
fn score_ms(info: &str) -> Option<i64> {
    let (seconds, hundredths) =
        info.rsplit_once('T')?.1.strip_suffix(']')?.split_once(['.', ','])?;
    let (seconds, hundredths): (u32, u8) = (seconds.parse().ok()?, hundredths.parse().ok()?);
    Some((i64::from(seconds) - 1) * 1000 + i64::from(hundredths) * 10)
}

/// The milliseconds since midnight in `17.19:46:00:5576`, whose last three digits are milliseconds.
fn time_of_day(field: &str) -> Option<i64> {
    let parts = field.split('B').next()?.rsplit([':', '.']).take(4);
    let parts: Vec<i64> = parts.map_while(|part| part.parse::<u16>().ok().map(i64::from)).collect();
    let [fraction, second, minute, hour] = parts.try_into().ok()?;
    Some(((hour * 60 + minute) * 60 + second) * 1000 + fraction % 1000)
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
