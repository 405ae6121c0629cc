//! Minesweeper Clone's MVF, up to 0.96.

use super::bytes::Bytes;
use super::error::Damage;
use super::mvf::Sample;
use super::playback::Playback;
use super::replay::{Replay, ReplayFormat};
use crate::minesweeper::Status;

/// Whether the file starts as the `.mbf` of a standard level does, and goes on past the mines by
/// more than a stray line ending.
pub fn fits(file: &[u8]) -> bool {
    matches!(file, [8, 8, 0, mines @ 10, ..] | [16, 16, 0, mines @ 40, ..] | [30, 16, 0, mines @ 99, ..]
        if file.len() > 4 + 2 * usize::from(*mines) + 2)
}

pub fn read(file: &[u8]) -> Result<Replay, Damage> {
    let mut bytes = Bytes(file);
    let layout = bytes.board(0)?;
    let [questions, _] = bytes.array()?;
    let mut playback = Playback::new(layout, 16, questions != 0)?;
    let (length, is_sure) = tail(bytes.0);
    let samples = bytes.take(bytes.0.len().checked_sub(length).ok_or(Damage::Cut)?)?;
    let time = millis(bytes.u16()?, bytes.u8()?);

    let mut last = Sample::default();
    for &[seconds, hundredths, held, x_high, x_low, y_high, y_low, _] in samples.as_chunks().0 {
        let millis = millis(seconds.into(), hundredths);
        if millis < last.millis || millis > time {
            break;
        }
        let place = [[x_high, x_low], [y_high, y_low]].map(|at| i16::from_be_bytes(at).into());
        let held = [1, 4, 2].map(|button| held & button != 0);
        last.advance(Sample { millis, place: place.into(), held }, &mut playback)?;
    }
    last.advance(Sample { held: [false; 3], ..last }, &mut playback)?;
    let replay = playback.finish(ReplayFormat::Mvf, None)?.stating([time]);
    // Nothing gives the number of samples, so a cut shows only in a tail that is none.
    let is_whole = is_sure && (replay.outcome.is_over() || samples.len().is_multiple_of(8));
    if is_whole || replay.outcome == Status::Won { Ok(replay) } else { Err(Damage::Cut) }
}

fn millis(seconds: u16, hundredths: u8) -> i64 {
    i64::from(seconds) * 1000 + i64::from(hundredths) * 10
}

/// The length of the part after the samples, and whether it has a padded name or digits in place.
fn tail(bytes: &[u8]) -> (usize, bool) {
    let has_digits = bytes.last_chunk::<10>().is_some_and(|end| end.iter().all(u8::is_ascii_digit));
    match bytes.last_chunk::<23>() {
        Some([name_end, 0, .., 0]) => (125, *name_end == b' '),
        Some(end) if end[10..13] == *b"   " => (113, has_digits),
        _ => (13, has_digits),
    }
}
