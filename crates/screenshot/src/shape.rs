//! What one patch shows, by its shape and colours alone.

use std::sync::LazyLock;

use crate::network::{Activations, Layer};
use crate::patch::{Patch, SIDE};

/// The network's classes after the numbers 0 to 8.
pub const COVERED: usize = 9;
pub const QUESTION: usize = 10;
pub const FLAG: usize = 11;
pub const MINE: usize = 12;
const NO_CELL: usize = 13;

type Layers =
    (Layer<3, 24>, Layer<24, 32>, Layer<32, 32>, Layer<32, 48>, Layer<48, 64>, Layer<64, 14>);

static LAYERS: LazyLock<Layers> = LazyLock::new(|| {
    let file = &mut &include_bytes!("../weights/cells.bin")[..];
    (
        Layer::take(file, 4, 2, 1),
        Layer::take(file, 3, 2, 1),
        Layer::take(file, 3, 1, 1),
        Layer::take(file, 3, 2, 1),
        Layer::take(file, 4, 1, 0),
        Layer::take(file, 1, 1, 0),
    )
});

/// The network's opinion of a patch.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The log of the odds that the patch is centred on one whole cell.
    pub cell_odds: f32,
    /// The chance of each class, if it is a cell.
    pub chances: [f32; NO_CELL],
}

impl Shape {
    /// A patch of one colour, which may be anything plain, or no cell.
    pub const FLAT: Shape = {
        let mut chances = [1e-6; NO_CELL];
        (chances[0], chances[COVERED]) = (0.5, 0.5);
        Shape { cell_odds: 0.0, chances }
    };

    pub fn of(patch: &Patch) -> Shape {
        let (a, b, c, d, e, last) = &*LAYERS;
        let chances = last.chances(&e.apply(&d.apply(&c.apply(&b.apply(&a.apply(&input(patch)))))));
        let cell: f32 = chances[..NO_CELL].iter().sum();
        let cell_odds = (cell / chances[NO_CELL]).ln();
        Shape { cell_odds, chances: std::array::from_fn(|class| chances[class] / cell) }
    }

    /// The likeliest class, with a blank counted as covered and a mine as a flag, since shape alone
    /// often can't tell those apart.
    pub fn kind(&self) -> usize {
        let mut chances = self.chances;
        chances[COVERED] += std::mem::take(&mut chances[0]);
        chances[FLAG] += std::mem::take(&mut chances[MINE]);
        (0..NO_CELL).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(COVERED)
    }
}

/// Each pixel's difference from the middle of the patch, in units of the spread there, so that a
/// faint digit on any ground looks like a strong one.
fn input(patch: &Patch) -> Activations {
    let middle = || patch.0[6..26].iter().flat_map(|row| &row[6..26]);
    let sum = |i: usize| middle().map(|pixel| u32::from(pixel[i])).sum::<u32>();
    let mean = [0, 1, 2].map(|i| sum(i) as f32 / 400.0);
    let difference = |pixel: &[u8; 3]| [0, 1, 2].map(|i| f32::from(pixel[i]) - mean[i]);
    let squares = middle().map(|pixel| difference(pixel).iter().map(|it| it * it).sum::<f32>());
    let unit = (squares.sum::<f32>() / 1200.0).sqrt() + 8.0;
    let scaled = |pixel| difference(pixel).map(|it| it / (unit + it.abs() / 3.0));
    Activations::new(SIDE, patch.0.as_flattened().iter().map(scaled))
}
