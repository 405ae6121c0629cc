//! Where a picture has upright and level edges.

use std::ops::Range;

use crate::picture::Plane;

/// Edges are measured on means of this many pixels along them, which quiets noise and diagonals.
const BAND: usize = 4;
/// The step in colour that counts half as much as the greatest. It is low, since the lines of a
/// board can be far fainter than the text beside it.
const HALF_STEP: u32 = 14;

/// For each axis, bands that run along it, with the strength of the edge before each pixel.
pub struct Edges {
    pub sides: [usize; 2],
    bands: [Vec<u8>; 2],
}

impl Edges {
    pub fn of(plane: &Plane) -> Edges {
        let (width, height) = (plane.width, plane.height);
        let strength = |step: u32| (255 * step / (step + HALF_STEP * BAND as u32)) as u8;
        let strengths: [u8; 256 * BAND] = std::array::from_fn(|step| strength(step as u32));
        let edge = |a: &[u16; 3], b: &[u16; 3]| {
            let step = a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]));
            strengths[usize::from(step)]
        };
        let sum = |four: [&[u8; 3]; BAND]| {
            [0, 1, 2].map(|i| four.iter().map(|it| u16::from(it[i])).sum())
        };

        let mut across = Vec::with_capacity(height / BAND * width);
        for band in 0..height / BAND {
            let rows: [_; BAND] = std::array::from_fn(|i| plane.row(band * BAND + i));
            let sums: Vec<_> = (0..width).map(|x| sum(rows.map(|row| &row[x]))).collect();
            across.push(0);
            across.extend(sums.windows(2).map(|pair| edge(&pair[0], &pair[1])));
        }
        let mut down = vec![0; width / BAND * height];
        let mut above = Vec::new();
        for y in 0..height {
            let fours = plane.row(y).as_chunks::<BAND>().0.iter();
            let sums: Vec<_> = fours.map(|four| sum(four.each_ref())).collect();
            for (band, (a, b)) in above.iter().zip(&sums).enumerate() {
                down[band * height + y] = edge(a, b);
            }
            above = sums;
        }
        Edges { sides: [width, height], bands: [across, down] }
    }

    /// The mean strength, from 0 to 1, of the edges that cross `axis` at each pixel of `window`.
    pub fn profile(&self, axis: usize, window: &[Range<usize>; 2]) -> Vec<f32> {
        let (along, across) = (&window[axis], &window[1 - axis]);
        let bands = self.bands[axis].chunks(self.sides[axis]);
        let bands = bands.take(across.end / BAND).skip(across.start / BAND);
        let full = 255.0 * bands.len().max(1) as f32;
        let mut sums = vec![0_u32; along.len()];
        for band in bands {
            sums.iter_mut().zip(&band[along.clone()]).for_each(|(sum, it)| *sum += u32::from(*it));
        }
        sums.into_iter().map(|sum| sum as f32 / full).collect()
    }
}
