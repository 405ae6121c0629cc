//! A thumbnail of a cell, to compare it with others.

use std::ops::Range;

use crate::patch::{MARGIN, Patch};

/// The side of a thumbnail, in pixels.
pub const SIDE: usize = 12;

/// Distances are mean differences of a level from 0 to 255.
#[derive(Clone, PartialEq)]
pub struct Look([[[u8; 3]; SIDE]; SIDE]);

impl Look {
    pub fn of(patch: &Patch) -> Look {
        let pixel = |x: usize, y: usize| {
            let (x, y) = (MARGIN + 2 * x, MARGIN + 2 * y);
            let block =
                [patch.0[y][x], patch.0[y][x + 1], patch.0[y + 1][x], patch.0[y + 1][x + 1]];
            [0, 1, 2].map(|i| (block.iter().map(|it| u16::from(it[i])).sum::<u16>() / 4) as u8)
        };
        Look(std::array::from_fn(|y| std::array::from_fn(|x| pixel(x, y))))
    }

    pub fn distance(&self, other: &Look) -> f32 {
        let [ours, theirs] = [self, other].map(|it| it.0.as_flattened().as_flattened());
        difference(ours, theirs) as f32 / ours.len() as f32
    }

    /// The distance, if it is under `limit`. Most looks differ at once, and then this is quick.
    pub fn distance_under(&self, other: &Look, limit: f32) -> Option<f32> {
        let levels = (3 * SIDE * SIDE) as f32;
        let add = |sum: u32, y: usize| {
            let sum = sum + difference(self.0[y].as_flattened(), other.0[y].as_flattened());
            ((sum as f32) < limit * levels).then_some(sum)
        };
        // The middle rows differ most.
        Some((SIDE / 2..SIDE).chain(0..SIDE / 2).try_fold(0, add)? as f32 / levels)
    }

    /// The distance over these columns and rows alone.
    pub fn distance_in(&self, other: &Look, [columns, rows]: [Range<usize>; 2]) -> f32 {
        let count = 3 * columns.len() * rows.len();
        let row = |y: usize| {
            let [ours, theirs] = [self, other].map(|it| it.0[y][columns.clone()].as_flattened());
            difference(ours, theirs)
        };
        rows.map(row).sum::<u32>() as f32 / count as f32
    }

    /// The distance over the rim, where no symbol reaches.
    pub fn rim_distance(&self, other: &Look) -> f32 {
        let middle = self.distance_in(other, [2..SIDE - 2, 2..SIDE - 2]);
        (144.0 * self.distance(other) - 64.0 * middle) / 80.0
    }

    /// The distance over the middle, which neighbours don't affect.
    pub fn middle_distance(&self, other: &Look) -> f32 {
        self.distance_in(other, [2..SIDE - 2, 2..SIDE - 2])
    }

    /// The widest range of any level, over these columns and rows.
    pub fn contrast_in(&self, [columns, rows]: [Range<usize>; 2]) -> u8 {
        contrast(self.0[rows].iter().flat_map(|row| &row[columns.clone()]))
    }
}

fn difference(ours: &[u8], theirs: &[u8]) -> u32 {
    ours.iter().zip(theirs).map(|(a, b)| (i32::from(*a) - i32::from(*b)).unsigned_abs()).sum()
}

/// The widest range of any of the three levels.
pub fn contrast<'a>(pixels: impl Iterator<Item = &'a [u8; 3]>) -> u8 {
    let (mut low, mut high) = ([u8::MAX; 3], [0; 3]);
    for pixel in pixels {
        low = [0, 1, 2].map(|i| low[i].min(pixel[i]));
        high = [0, 1, 2].map(|i| high[i].max(pixel[i]));
    }
    (0..3).map(|i| high[i].saturating_sub(low[i])).max().unwrap_or(0)
}
