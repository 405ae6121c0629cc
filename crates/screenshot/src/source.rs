//! The caller's pixels.

use crate::error::ReadError;
use crate::limits::{check, shrinkage};
use crate::picture::{Area, Plane};

/// The least side that can hold a board.
const LEAST_SIDE: usize = 16;

/// A decoded picture.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    width: usize,
    height: usize,
    pixels: &'a [[u8; 4]],
}

/// The part of a picture that is worked on, and where it came from.
pub(crate) struct Excerpt {
    pub plane: Plane,
    pub frame: Frame,
}

pub(crate) struct Frame {
    corner: [usize; 2],
    factor: usize,
}

impl Frame {
    /// An area of the excerpt, in the pixels of the picture.
    pub fn restore(&self, area: Area) -> Area {
        let ([left, top], factor) = (self.corner.map(|it| it as f32), self.factor as f32);
        let (left, top) = (left + area.left * factor, top + area.top * factor);
        Area { left, top, width: area.width * factor, height: area.height * factor }
    }
}

impl<'a> Picture<'a> {
    /// `rgba` has four bytes for each pixel, row by row, as a canvas gives them.
    pub fn new(width: u32, height: u32, rgba: &'a [u8]) -> Result<Picture<'a>, ReadError> {
        check(width, height)?;
        let (width, height) = (width as usize, height as usize);
        let is_whole = rgba.len() == 4 * width * height;
        is_whole
            .then_some(Picture { width, height, pixels: rgba.as_chunks().0 })
            .ok_or(ReadError::NotAPicture)
    }

    /// What lies in `crop`, laid on white and shrunk to the working size, unless that is too little.
    pub(crate) fn excerpt(&self, crop: Option<Area>) -> Option<Excerpt> {
        let span = |start: f32, length: f32, side: usize| {
            (start.round() as usize).min(side)..((start + length).round() as usize).min(side)
        };
        let columns = crop.map_or(0..self.width, |it| span(it.left, it.width, self.width));
        let rows = crop.map_or(0..self.height, |it| span(it.top, it.height, self.height));
        let factor = shrinkage(columns.len() as u32, rows.len() as u32) as usize;
        let (width, height) = (columns.len() / factor, rows.len() / factor);
        if width.min(height) < LEAST_SIDE {
            return None;
        }
        let row = |y: usize| {
            let pixels = &self.pixels[(rows.start + y) * self.width..][columns.clone()];
            pixels.iter().map(|&pixel| on_white(pixel))
        };
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            if factor == 1 {
                pixels.extend(row(y));
            } else {
                let pair = row(2 * y).chain(row(2 * y + 1)).collect();
                pixels.extend(
                    Plane { width: columns.len(), height: 2, pixels: pair }.halved().pixels,
                );
            }
        }
        let frame = Frame { corner: [columns.start, rows.start], factor };
        Some(Excerpt { plane: Plane { width, height, pixels }, frame })
    }
}

fn on_white([red, green, blue, opacity]: [u8; 4]) -> [u8; 3] {
    if opacity == u8::MAX {
        return [red, green, blue];
    }
    [red, green, blue].map(|level| !((u16::from(!level) * u16::from(opacity) / 255) as u8))
}
