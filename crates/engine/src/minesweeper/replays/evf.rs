//! Metasweeper's EVF, versions 0 to 4.

use super::buttons::Mouse;
use super::bytes::{Bytes, checked, sides};
use super::error::Damage;
use super::mode::Mode;
use super::playback::Playback;
use super::replay::{Replay, ReplayFormat};
use super::start_time::StartTime;
use crate::minesweeper::{CellId, Layout, Status};

pub const LATEST: u8 = 4;
pub const PAUSE: u8 = 255;

// The bits of the summary.
pub const WON: u8 = 128;
pub const OFFICIAL: u8 = 64;
pub const FAIR: u8 = 32;
pub const NO_FLAGS: u8 = 16;
const CONVERTED: u8 = 8;

/// How Metasweeper's name for itself begins, before its version.
const METASWEEPER: &str = "元";

/// What is read of a file's texts.
struct Texts<'a> {
    program: &'a [u8],
    started: Option<StartTime>,
}

/// Whether the file has a version, a summary with no unused bit, and sides. There is no signature.
pub fn begins(file: &[u8]) -> bool {
    matches!(file, [0..=2, summary, 1..=255, 1..=255, ..] | [3..=LATEST, summary, _, 1..=255, 1..=255, ..]
        if summary % CONVERTED == 0)
}

pub fn read(file: &[u8]) -> Result<Replay, Damage> {
    let mut bytes = Bytes(file);
    let [version, summary] = bytes.array()?;
    // The settings. Their bit for question marks is not kept up, so those are taken to be off.
    bytes.take((version >= 3).into())?;
    let [height, width] = bytes.array()?;
    let size = sides(width.into(), height.into())?;
    let (count, cell_size, mode) = (bytes.u16()?, bytes.u8()?, Mode::from_code(bytes.u16()?)?);
    let (_bbbv, time_ms) =
        (bytes.u16()?, if version == LATEST { bytes.u32() } else { bytes.u24() }?);
    let Texts { program, started } = if version == LATEST {
        read_texts(&mut bytes, summary)?
    } else {
        read_old_texts(&mut bytes, version)?
    };
    let bits = bytes.take(size.area().div_ceil(8))?;
    let is_mine = |cell: &CellId| bits[cell.index() / 8] & (0x80 >> (cell.index() % 8)) != 0;
    let layout = checked(Layout::new(size, size.cells().filter(is_mine)), count.into())?;

    let mut playback = Playback::new(layout, cell_size.into(), false)?;
    let mut stated = (summary & WON != 0).then_some(Status::Won);
    if version == LATEST {
        stated = stated.or(read_events(bytes, &mut playback)?);
    } else {
        read_old_events(bytes, &mut playback)?;
    }
    let replay = playback.finish(ReplayFormat::Evf, stated)?.stating([time_ms.into()]);
    // Only a win is "fair", except in Metasweeper's own files.
    let could_be_fair = replay.outcome == Status::Won
        || summary & CONVERTED == 0 && program.starts_with(METASWEEPER.as_bytes());
    let assisted = mode.is_help() || could_be_fair && summary & FAIR == 0;
    Ok(Replay { started, assisted, mode, ..replay })
}

fn skip_texts(bytes: &mut Bytes, count: u16) -> Result<(), Damage> {
    (0..count).try_for_each(|_| bytes.text().map(drop))
}

fn read_texts<'a>(bytes: &mut Bytes<'a>, summary: u8) -> Result<Texts<'a>, Damage> {
    let (_country, start, _end) = (bytes.take(2)?, bytes.array()?, bytes.take(8)?);
    let program = bytes.text()?;
    skip_texts(bytes, if summary & CONVERTED == 0 { 3 } else { 5 })?;
    let device = bytes.u16()?;
    bytes.take(device.into())?;
    Ok(Texts { program, started: StartTime::utc(u64::from_be_bytes(start) / 1000) })
}

/// A file that was converted has its start as its source had it.
fn read_old_texts<'a>(bytes: &mut Bytes<'a>, version: u8) -> Result<Texts<'a>, Damage> {
    let program = bytes.text()?;
    skip_texts(bytes, 3)?;
    let started = StartTime::parse(&String::from_utf8_lossy(bytes.text()?));
    skip_texts(bytes, if version >= 2 { 3 } else { 2 })?;
    Ok(Texts { program, started })
}

/// Plays the events of version 4, and gives the outcome if one of them states it.
fn read_events(mut bytes: Bytes, playback: &mut Playback) -> Result<Option<Status>, Damage> {
    let measures = bytes.u16()?;
    skip_texts(&mut bytes, measures)?;
    let (mut millis, mut x, mut y, mut stated) = (0, 0_i32, 0_i32, None);
    loop {
        let code = bytes.u8()?;
        millis += match code {
            0 => return Ok(stated),
            PAUSE => i64::from(bytes.u16()?),
            _ => i64::from(bytes.u8()?),
        };
        match code {
            81 | 99 | PAUSE => {}
            82 => stated = Some(Status::Won),
            83 => stated = Some(Status::Lost),
            100..=121 => _ = bytes.take(2)?,
            200 => _ = bytes.take(10)?,
            201 => _ = (bytes.take(2)?, bytes.text()?),
            _ => {
                let mouse = Mouse::from_code(code).ok_or(Damage::Damaged)?;
                x = x.saturating_add(bytes.i16()?.into());
                y = y.saturating_add(bytes.i16()?.into());
                playback.feed(millis, mouse, (x, y))?;
            }
        }
    }
}

fn read_old_events(mut bytes: Bytes, playback: &mut Playback) -> Result<(), Damage> {
    loop {
        let mouse = match bytes.u8()? {
            0 | 255 => return Ok(()),
            code => Mouse::from_code(code).ok_or(Damage::Damaged)?,
        };
        playback.feed(bytes.u24()?.into(), mouse, (bytes.u16()?.into(), bytes.u16()?.into()))?;
    }
}
