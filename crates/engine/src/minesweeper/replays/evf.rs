//! Metasweeper's EVF, versions 0 to 4.

use super::buttons::Mouse;
use super::bytes::{Bytes, checked, sides};
use super::error::Damage;
use super::playback::Playback;
use super::replay::{Replay, ReplayFormat, StartTime};
use crate::minesweeper::{CellId, Layout, Status};

pub const LATEST: u8 = 4;
pub const PAUSE: u8 = 255;

// The bits of the summary.
pub const WON: u8 = 128;
pub const OFFICIAL: u8 = 64;
pub const FAIR: u8 = 32;
pub const NO_FLAGS: u8 = 16;
const CONVERTED: u8 = 8;

/// What a mode of EVF or RMV says about a game that is played by the usual rules.
pub struct Mode {
    pub assisted: bool,
    pub mines_moved: bool,
}

impl Mode {
    pub fn new(code: u16) -> Result<Mode, Damage> {
        // From 11 on, chords or flags cascade.
        if code > 10 {
            return Err(Damage::Mode);
        }
        Ok(Mode { assisted: matches!(code, 1 | 2), mines_moved: code >= 7 })
    }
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
    let (count, cell_size, mode) = (bytes.u16()?, bytes.u8()?, Mode::new(bytes.u16()?)?);
    // The 3BV and the time, which the events give too.
    bytes.take(if version == LATEST { 6 } else { 5 })?;
    let started = if version == LATEST {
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
    let assisted = mode.assisted || summary & FAIR == 0;
    let replay = playback.finish(ReplayFormat::Evf, stated)?;
    Ok(Replay { started, assisted, mines_moved: mode.mines_moved, ..replay })
}

fn skip_texts(bytes: &mut Bytes, count: u16) -> Result<(), Damage> {
    (0..count).try_for_each(|_| bytes.text().map(drop))
}

/// Passes over the texts of version 4, and gives the start, which is among them.
fn read_texts(bytes: &mut Bytes, summary: u8) -> Result<Option<StartTime>, Damage> {
    let (_country, start, _end) = (bytes.take(2)?, bytes.array()?, bytes.take(8)?);
    skip_texts(bytes, if summary & CONVERTED == 0 { 4 } else { 6 })?;
    let device = bytes.u16()?;
    bytes.take(device.into())?;
    Ok(StartTime::utc(u64::from_be_bytes(start) / 1000))
}

fn read_old_texts(bytes: &mut Bytes, version: u8) -> Result<Option<StartTime>, Damage> {
    skip_texts(bytes, 4)?;
    let micros = String::from_utf8_lossy(bytes.text()?).parse::<u64>();
    skip_texts(bytes, if version >= 2 { 3 } else { 2 })?;
    Ok(micros.ok().and_then(|micros| StartTime::utc(micros / 1000)))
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
