//! The path of the pointer through a game.

use std::fmt;
use std::str::FromStr;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use crate::minesweeper::formats::bits::{Reader, Writer};

/// The steps to a cell's side in which places are kept: the pixels of most programs.
pub const CELL: u8 = 16;

const VERSION: u32 = 1;
/// Longer than the text of any path that a file within the size limit gives.
const MAX_CHARS: usize = 64 << 20;
/// The least time between two recorded points while the pointer glides, and the most points.
const GLIDE_MS: u32 = 20;
const MOST_RECORDED: usize = 30_000;
// The orders of the Golomb codes. Most steps are of a pixel or two, and a few milliseconds.
const COUNT_ORDER: u32 = 10;
const TIME_ORDER: u32 = 2;
const STEP_ORDER: u32 = 1;

/// Where the pointer was from some time on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    at_ms: u32,
    pub(super) place: [i16; 2],
}

impl Point {
    /// The game's clock.
    pub fn at_ms(self) -> u32 {
        self.at_ms
    }

    /// Cells from the board's left edge; the middle of the first is 0.5. It may be off the board.
    pub fn x(self) -> f32 {
        f32::from(self.place[0]) / f32::from(CELL)
    }

    /// Cells from the board's top edge.
    pub fn y(self) -> f32 {
        f32::from(self.place[1]) / f32::from(CELL)
    }
}

/// The pointer's places from the first opening on. As text, and in serde, it is base64url.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Pointer(Vec<Point>);

/// A text that is no [`Pointer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("the pointer's path is damaged")]
pub struct PointerError;

impl Pointer {
    /// Every point, in order of time.
    pub fn points(&self) -> &[Point] {
        &self.0
    }

    /// The points up to a time. The last is where the pointer then is, and the others its trail.
    pub fn until(&self, at_ms: u32) -> &[Point] {
        &self.0[..self.0.partition_point(|point| point.at_ms <= at_ms)]
    }

    /// Adds a place of a game under way, in cells from the board's corner. Between clicks it keeps
    /// 50 points a second, and it stops at 30,000: ten minutes of movement.
    pub fn record(&mut self, at_ms: u32, [x, y]: [f64; 2], is_click: bool) {
        let wait = if is_click { 0 } else { GLIDE_MS };
        let is_due = self.0.last().is_none_or(|last| at_ms >= last.at_ms.saturating_add(wait));
        if is_due && self.0.len() < MOST_RECORDED {
            let steps = |cells: f64| (cells * f64::from(CELL)).floor() as i32;
            self.push(at_ms, steps(x), steps(y));
        }
    }

    pub(super) fn push(&mut self, at_ms: u32, x: i32, y: i32) {
        let place = [x, y].map(|at| at.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        if self.0.last().is_none_or(|last| last.place != place) {
            self.0.push(Point { at_ms, place });
        }
    }

    /// Makes the path last as long as its game.
    pub(super) fn rest_until(&mut self, at_ms: u32) {
        let last = self.0.last().filter(|last| last.at_ms < at_ms);
        self.0.extend(last.map(|&last| Point { at_ms, ..last }));
    }
}

impl fmt::Display for Pointer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bits = Writer::default();
        bits.bits(VERSION, 8);
        bits.number(self.0.len() as u32, COUNT_ORDER);
        let mut last = Point { at_ms: 0, place: [0; 2] };
        for &point in &self.0 {
            bits.number(point.at_ms - last.at_ms, TIME_ORDER);
            for (to, from) in point.place.into_iter().zip(last.place) {
                let step = to.wrapping_sub(from);
                bits.number(((step << 1) ^ (step >> 15)).cast_unsigned().into(), STEP_ORDER);
            }
            last = point;
        }
        out.write_str(&URL_SAFE_NO_PAD.encode(bits.finish()))
    }
}

impl FromStr for Pointer {
    type Err = PointerError;

    fn from_str(text: &str) -> Result<Pointer, PointerError> {
        if text.len() > MAX_CHARS {
            return Err(PointerError);
        }
        let bytes = URL_SAFE_NO_PAD.decode(text.trim_ascii()).map_err(|_| PointerError)?;
        read_points(Reader::new(&bytes)).map(Pointer).ok_or(PointerError)
    }
}

fn read_points(mut bits: Reader) -> Option<Vec<Point>> {
    bits.bits(8).filter(|&version| version == VERSION)?;
    let (mut points, mut point) = (Vec::new(), Point { at_ms: 0, place: [0; 2] });
    for _ in 0..bits.number(COUNT_ORDER)? {
        point.at_ms = point.at_ms.checked_add(bits.number(TIME_ORDER)?)?;
        for at in &mut point.place {
            let code = u16::try_from(bits.number(STEP_ORDER)?).ok()?;
            *at = at.wrapping_add((code >> 1).cast_signed() ^ -(code & 1).cast_signed());
        }
        points.push(point);
    }
    bits.is_finished().then_some(points)
}

impl TryFrom<String> for Pointer {
    type Error = PointerError;

    fn try_from(text: String) -> Result<Pointer, PointerError> {
        text.parse()
    }
}

impl From<Pointer> for String {
    fn from(pointer: Pointer) -> String {
        pointer.to_string()
    }
}
