//! The share of mines that an estimate assumes.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The chance of a mine in a cell of which nothing is known. The default is about Expert's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Density(u8);

impl Density {
    /// The percentages that it may be.
    pub const PERCENTS: RangeInclusive<usize> = 1..=50;

    /// `None` outside [`Density::PERCENTS`].
    pub fn from_percent(percent: usize) -> Option<Density> {
        Density::PERCENTS.contains(&percent).then_some(Density(percent as u8))
    }

    /// The mines in a hundred cells.
    pub fn percent(self) -> usize {
        self.0.into()
    }

    /// The same, from 0 to 1.
    pub fn chance(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl Default for Density {
    fn default() -> Density {
        Density(20)
    }
}
