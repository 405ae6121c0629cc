//! ViennaSweeper's RMV, versions 1 and 2.

use super::buttons::Mouse;
use super::bytes::Bytes;
use super::error::Damage;
use super::mode::Mode;
use super::playback::Playback;
use super::replay::{Replay, ReplayFormat};
use super::start_time::StartTime;
use crate::minesweeper::Status;

pub const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 gives places in the window, where the board's corner is here.
const CORNER: (i32, i32) = (12, 56);

struct Sections<'a> {
    is_first_version: bool,
    board: Bytes<'a>,
    early_flags: Bytes<'a>,
    properties: Bytes<'a>,
    /// The events, and all that follows them.
    events: Bytes<'a>,
}

pub fn read(file: &[u8]) -> Result<Replay, Damage> {
    let mut sections = split(Bytes(file))?;
    // A section that is whole and yet too short is damaged.
    let (mut playback, mode, started) = read_start(&mut sections)
        .map_err(|fault| if fault == Damage::Cut { Damage::Damaged } else { fault })?;
    let stated = read_events(&mut sections.events, sections.is_first_version, &mut playback)?;
    let time_ms = sections.events.u24().ok().map(i64::from);
    let replay = playback.finish(ReplayFormat::Rmv, stated)?.stating(time_ms);
    Ok(Replay { started, assisted: mode.is_help(), mode, ..replay })
}

fn split(mut bytes: Bytes) -> Result<Sections, Damage> {
    bytes.take(SIGNATURE.len())?;
    let is_first_version = match bytes.u16()? {
        version @ (1 | 2) => version == 1,
        _ => return Err(Damage::Version),
    };
    // The program in version 2, and the file's size.
    bytes.take(if is_first_version { 4 } else { 6 })?;
    let mut lengths = Bytes(bytes.take(12)?);
    // The lengths of the events and the checksum.
    bytes.take(6)?;
    let mut section = || bytes.take(lengths.u16()?.into()).map(Bytes);
    let all = [section()?, section()?, section()?, section()?, section()?, section()?];
    // Version 1 has its result first, and version 2 its extensions last.
    let [_, _, _, board, early_flags, properties] =
        if is_first_version { all } else { [all[5], all[0], all[1], all[2], all[3], all[4]] };
    Ok(Sections { is_first_version, board, early_flags, properties, events: bytes })
}

fn read_start(sections: &mut Sections) -> Result<(Playback, Mode, Option<StartTime>), Damage> {
    let Sections { is_first_version, board, early_flags, properties, .. } = sections;
    let started = StartTime::utc(u64::from(board.u32()?) * 1000);
    let layout = board.board(0)?;
    let [questions, _no_flags, mode, _level] = properties.array()?;
    let mode = Mode::from_code(mode.into())?;
    let cell_size = if *is_first_version { 16 } else { properties.array::<3>()?[2] };

    let mut playback = Playback::new(layout, cell_size.into(), questions != 0)?;
    let count = if early_flags.0.is_empty() { 0 } else { early_flags.u16()? };
    for _ in 0..count {
        let place = early_flags.array()?.map(|at| i32::from(at) * i32::from(cell_size));
        playback.feed(0, Mouse::EarlyFlag, place.into())?;
    }
    Ok((playback, mode, started))
}

/// Plays the events, and gives the outcome that the last one states.
fn read_events(
    bytes: &mut Bytes,
    is_first_version: bool,
    playback: &mut Playback,
) -> Result<Option<Status>, Damage> {
    let (mut millis, mut x, mut y, mut is_pressed) = (0, 0, 0, false);
    loop {
        match bytes.u8()? {
            0 if is_first_version => _ = bytes.take(4)?,
            code @ 1..=7 => {
                millis = bytes.u24()?.into();
                bytes.u8()?;
                (x, y) = (bytes.i16()?.into(), bytes.i16()?.into());
                if is_first_version {
                    (x, y) = (x - CORNER.0, y - CORNER.1);
                }
                let mouse = Mouse::from_code(code).ok_or(Damage::Damaged)?;
                // The recording starts with the first release, so the press is not in it.
                if mouse == Mouse::LeftUp && !std::mem::replace(&mut is_pressed, true) {
                    playback.feed(millis, Mouse::LeftDown, (x, y))?;
                }
                playback.feed(millis, mouse, (x, y))?;
            }
            28 if !is_first_version => {
                millis += i64::from(bytes.u8()?);
                let halves = bytes.u8()?.cast_signed();
                (x, y) = (x + i32::from(halves >> 4), y + i32::from(halves << 4 >> 4));
                playback.feed(millis, Mouse::Move, (x, y))?;
            }
            9..=14 | 18..=27 => _ = bytes.take(2)?,
            15 => return Ok(Some(Status::Lost)),
            16 => return Ok(Some(Status::Won)),
            17 => return Ok(None),
            _ => return Err(Damage::Damaged),
        }
    }
}
