//! The pixels, at each of their halved sizes.

use serde::{Deserialize, Serialize};

/// A rectangle of a picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    /// Its left side.
    pub left: f32,
    /// Its top.
    pub top: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

/// An opaque picture of at least one pixel.
pub struct Plane {
    /// The pixels in a row.
    pub width: usize,
    /// The rows.
    pub height: usize,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

impl Plane {
    pub(crate) fn row(&self, y: usize) -> &[[u8; 3]] {
        &self.pixels[y * self.width..][..self.width]
    }

    pub(crate) fn halved(&self) -> Plane {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let (upper, lower) = (self.row(2 * y).as_chunks().0, self.row(2 * y + 1).as_chunks().0);
            pixels.extend(upper.iter().zip(lower).map(|([a, b], [c, d])| {
                let sum = |i: usize| [a, b, c, d].iter().map(|it| u16::from(it[i])).sum::<u16>();
                [0, 1, 2].map(|i| ((sum(i) + 2) / 4) as u8)
            }));
        }
        Plane { width, height, pixels }
    }
}

/// A picture, then the same at half its size, and so on.
pub struct Pyramid(pub Vec<Plane>);

impl Pyramid {
    /// Halves `plane` for as long as that leaves enough to see.
    pub fn new(plane: Plane) -> Pyramid {
        let half = |it: &Plane| (it.width.min(it.height) >= 32).then(|| it.halved());
        Pyramid(std::iter::successors(Some(plane), half).collect())
    }

    /// The width and height of the whole picture.
    pub fn sides(&self) -> [f32; 2] {
        [self.0[0].width as f32, self.0[0].height as f32]
    }

    /// The smallest plane in which `length` still spans `pixels`, and its scale.
    pub fn plane_for(&self, length: f32, pixels: f32) -> (&Plane, f32) {
        let level = ((length / pixels).log2().max(0.0) as usize).min(self.0.len() - 1);
        (&self.0[level], 0.5_f32.powi(level as i32))
    }
}
