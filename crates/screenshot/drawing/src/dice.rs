//! Seeded choices.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The source of every choice in a drawing.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The same seed gives the same choices on every machine.
    pub fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// True this share of the time.
    pub fn chance(&mut self, share: f32) -> bool {
        self.0.random::<f32>() < share
    }

    /// Any number between the two.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// A number between the two, each doubling as likely as the next.
    pub fn scale(&mut self, low: f32, high: f32) -> f32 {
        low * (high / low).powf(self.0.random())
    }

    /// A number within `reach` of 0, and mostly near it.
    pub fn near_zero(&mut self, reach: f32) -> f32 {
        reach * self.between(-1.0, 1.0) * self.between(0.0, 1.0)
    }

    /// A number between the two, this share of the time; otherwise 0.
    pub fn sometimes(&mut self, share: f32, low: f32, high: f32) -> f32 {
        if self.chance(share) { self.between(low, high) } else { 0.0 }
    }

    /// A whole number from `low` to `high`, both included.
    pub fn count(&mut self, low: usize, high: usize) -> usize {
        self.0.random_range(low..=high)
    }

    /// 1 or -1.
    pub fn sign(&mut self) -> f32 {
        self.pick(&[-1.0, 1.0])
    }

    /// One of `choices`.
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.count(0, choices.len() - 1)].clone()
    }

    /// One of the characters of `choices`.
    pub fn letter(&mut self, choices: &str) -> char {
        self.pick(&choices.chars().collect::<Vec<_>>())
    }
}
