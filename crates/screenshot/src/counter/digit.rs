//! Which digit a blot is.

use std::sync::LazyLock;

use super::blots::Blot;
use crate::network::{Activations, Layer};

const SIDE: usize = 16;

type Layers = (Layer<1, 16>, Layer<16, 24>, Layer<24, 32>, Layer<32, 11>);

static LAYERS: LazyLock<Layers> = LazyLock::new(|| {
    let file = &mut &include_bytes!("../../weights/digits.bin")[..];
    let (first, second) = (Layer::take(file, 4, 2, 1), Layer::take(file, 3, 2, 1));
    (first, second, Layer::take(file, 4, 1, 0), Layer::take(file, 1, 1, 0))
});

/// The blot in the middle of a square as high as it is, at the size that the network takes.
pub fn thumbnail(blot: &Blot) -> [[u8; SIDE]; SIDE] {
    let scale = SIDE as f32 / blot.rows.len() as f32;
    let middle = (blot.columns.start + blot.columns.end) as f32 / 2.0;
    let overlaps = |from: f32, to: f32| {
        let pixels = from as usize..(to.ceil() as usize).min(SIDE);
        pixels.map(move |pixel| (pixel, to.min(pixel as f32 + 1.0) - from.max(pixel as f32)))
    };
    let mut ink = [[0.0; SIDE]; SIDE];
    for (y, columns) in &blot.runs {
        let top = (y - blot.rows.start) as f32 * scale;
        let [left, right] = [columns.start, columns.end].map(|x| (x as f32 - middle) * scale + 8.0);
        for (row, height) in overlaps(top, top + scale) {
            overlaps(left, right).for_each(|(column, width)| ink[row][column] += width * height);
        }
    }
    ink.map(|row| row.map(|share| (255.0 * share) as u8))
}

/// The digit, if it is clearly one.
pub fn digit(blot: &Blot) -> Option<i32> {
    let pixels = thumbnail(blot).into_iter().flatten().map(|level| [f32::from(level) / 255.0]);
    let (a, b, c, last) = &*LAYERS;
    let chances = last.chances(&c.apply(&b.apply(&a.apply(&Activations::new(SIDE, pixels)))));
    (0..10).find(|&digit| chances[digit as usize] > 0.85)
}
