//! A cell and a little of what is round it, at the one size that the network takes.

use crate::picture::{Area, Pyramid};

/// The side of a patch, in pixels.
pub const SIDE: usize = 32;
/// How many of those on each side lie outside the cell.
pub const MARGIN: usize = 4;
const CELL: usize = SIDE - 2 * MARGIN;

/// Rows of pixels.
pub struct Patch(pub [[[u8; 3]; SIDE]; SIDE]);

impl Patch {
    /// Past the picture's edge, its last pixels repeat.
    pub fn of(pyramid: &Pyramid, cell: Area) -> Patch {
        let (plane, scale) = pyramid.plane_for(cell.width.min(cell.height), 0.8 * CELL as f32);
        let taps = |start: f32, length: f32, limit: usize| -> [_; SIDE] {
            std::array::from_fn(|i| {
                let share = (i as f32 + 0.5 - MARGIN as f32) / CELL as f32;
                let at = ((start + share * length) * scale - 0.5).clamp(0.0, (limit - 1) as f32);
                (at as usize, (at as usize + 1).min(limit - 1), (at.fract() * 256.0) as u32)
            })
        };
        let columns = taps(cell.left, cell.width, plane.width);
        Patch(taps(cell.top, cell.height, plane.height).map(|(above, below, down)| {
            let (above, below) = (plane.row(above), plane.row(below));
            columns.map(|(left, right, across)| {
                let blend = |row: &[[u8; 3]], i: usize| {
                    u32::from(row[left][i]) * (256 - across) + u32::from(row[right][i]) * across
                };
                let level = |i| blend(above, i) * (256 - down) + blend(below, i) * down;
                [0, 1, 2].map(|i| ((level(i) + (1 << 15)) >> 16) as u8)
            })
        }))
    }
}
