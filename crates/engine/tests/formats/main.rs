//! The formats of links and files.

mod board;
mod game;
mod mbf;
mod pasted;
mod position_link;
mod position_text;
mod seal;
mod text;

use ninesquare_engine::minesweeper::{Deal, Field, Layout};
use ninesquare_engine::testing;
use rand::RngExt;

/// The board of every fixture in `tests/fixtures/formats`.
const SAMPLE: &str = "*....\n.....\n...*.\n....*";

/// Seeded boards of every density, the smallest and the largest among them.
fn layouts() -> impl Iterator<Item = Layout> {
    (0..300).map(|seed| {
        let mut rng = testing::rng(seed);
        let (width, height) = match seed {
            0..10 => (2, 2),
            10..15 => (100, 100),
            15..60 => (rng.random_range(2..=100), rng.random_range(2..=100)),
            _ => (rng.random_range(2..=14), rng.random_range(2..=14)),
        };
        let mines = rng.random_range(1..width * height);
        let field = Field::new(width, height, mines, Deal::Classic).unwrap();
        let start = field.size().cell(rng.random_range(0..width * height)).unwrap();
        field.scatter(Deal::Classic, start, &mut rng).unwrap()
    })
}
