//! Minesweeper Clone's MVF, from 0.97 on.

use super::buttons::Mouse;
use super::bytes::Bytes;
use super::error::Damage;
use super::mode::Mode;
use super::playback::{Place, Playback};
use super::replay::{Replay, ReplayFormat};
use super::start_time::StartTime;

pub const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";

/// The state of the mouse at one time.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub millis: i64,
    pub place: Place,
    /// Whether left, right and middle are held.
    pub held: [bool; 3],
}

impl Sample {
    /// Plays the events that lead from this sample to `next`, and becomes it.
    pub fn advance(&mut self, next: Sample, playback: &mut Playback) -> Result<(), Damage> {
        let presses = [Mouse::LeftDown, Mouse::RightDown, Mouse::MiddleDown];
        let releases = [Mouse::LeftUp, Mouse::RightUp, Mouse::MiddleUp];
        playback.feed(next.millis, Mouse::Move, next.place)?;
        for (is_held, events) in [(true, presses), (false, releases)] {
            for (button, mouse) in events.into_iter().enumerate() {
                if next.held[button] == is_held && self.held[button] != is_held {
                    playback.feed(next.millis, mouse, next.place)?;
                }
            }
        }
        *self = next;
        Ok(())
    }
}

/// Whether the file is of a modified 0.97, which has zeros for a signature, and then a date.
pub fn is_modified(file: &[u8]) -> bool {
    matches!(file, [0, 0, _, _, _, _, _, 1..=12, 0..=31, 7 | 8, _, 0..24, 0..60, 0..60, ..])
}

pub fn read(file: &[u8]) -> Result<Replay, Damage> {
    let (offset, is_097) = match file.get(27).ok_or(Damage::Cut)? {
        _ if is_modified(file) => (7, true),
        b'5' | b'8' => (74, true),
        b'6' | b'7' => (71, false),
        _ => return Err(Damage::Version),
    };
    let mut bytes = Bytes(file.get(offset..).ok_or(Damage::Cut)?);
    let ([month, day], year) = (bytes.array()?.map(u16::from), bytes.u16()?);
    let [hour, minute, second, _level, mode] = bytes.array()?.map(u16::from);
    let time_ms = match is_097 {
        true => i64::from(bytes.u16()?) * 1000 + i64::from(bytes.u8()?) * 10,
        false => bytes.u24()?.into(),
    };
    // The 3BV and the clicks, which the samples give too.
    bytes.take(if is_097 { 10 } else { 0 })?;
    let questions = bytes.u8()? != 0;
    let mut playback = Playback::new(bytes.board(1)?, 16, questions)?;
    let name = bytes.u8()?;
    bytes.take(name.into())?;

    let length = if is_097 { 5 } else { 6 };
    let (tables, count) = (unshuffling(bytes.u16()?, length), bytes.u24()? as usize);
    let mut last = Sample::default();
    for shuffled in bytes.take(count * length)?.chunks_exact(length) {
        let bits = shuffled.iter().zip(&tables).map(|(&byte, table)| table[usize::from(byte)]);
        last.advance(sample(bits.sum(), is_097), &mut playback)?;
    }
    let started = StartTime::local([year, month, day, hour, minute, second]);
    let mode = match mode {
        0 | 1 => Mode::Standard,
        2 => Mode::Density,
        3 => Mode::KnownBoard,
        _ => Mode::Cheat,
    };
    let replay = playback.finish(ReplayFormat::Mvf, None)?.stating([time_ms]);
    Ok(Replay { started, assisted: mode.is_help(), mode, ..replay })
}

fn sample(bits: u64, is_097: bool) -> Sample {
    let field = |first: u32, count: u32| (bits >> first & ((1 << count) - 1)) as i32;
    let (millis, place) = if is_097 {
        (field(28, 10) * 1000 + field(21, 7) * 10, (field(12, 9), field(3, 9)))
    } else {
        (field(25, 22), (field(14, 11) - 32, field(3, 11) - 32))
    };
    Sample { millis: millis.into(), place, held: [2, 0, 1].map(|bit| field(bit, 1) == 1) }
}

/// For each byte of a sample, the plain bits that each of its values stands for.
fn unshuffling(key: u16, length: usize) -> Vec<[u64; 256]> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let waves =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits = |wave: &f64| format!("{:08}", (wave.abs() * 1e8).round() as u32).into_bytes();
    // A wave that rounds to 1 has a ninth digit, which is dropped.
    let digits = waves[..length].iter().flat_map(|wave| digits(wave).into_iter().take(8));
    let mut order: Vec<(u8, usize)> = digits.zip(0..).collect();
    order.sort_unstable();

    let mut tables = vec![[0; 256]; length];
    for (plain, (_, shuffled)) in order.into_iter().enumerate() {
        for (byte, bits) in tables[shuffled / 8].iter_mut().enumerate() {
            *bits |= (byte as u64 >> (shuffled % 8) & 1) << plain;
        }
    }
    tables
}
