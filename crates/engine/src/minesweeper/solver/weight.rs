//! Counts of layouts, which pass 10^3000 on the largest board.
//!
//! Counts are only added and multiplied, and the least that is not zero is one. So a type that
//! can't overflow rounds in the last digits, but is zero exactly when no layout is counted. That is
//! what makes certainty exact.

use std::ops::{AddAssign, Mul};

/// A count of layouts.
pub trait Weight: Copy + Default + From<f64> + AddAssign + Mul<Output = Self> {
    fn is_zero(self) -> bool;
    /// `self ÷ whole`.
    fn share_of(self, whole: Self) -> f64;
    fn ln(self) -> f64;
}

/// With this many cells there are at most 2^1000 layouts, which an `f64` holds with room to spare.
pub const MOST_CELLS_FOR_F64: usize = 1000;

impl Weight for f64 {
    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn share_of(self, whole: f64) -> f64 {
        self / whole
    }

    fn ln(self) -> f64 {
        f64::ln(self)
    }
}

/// `digits × BASE^scale`, with `digits` from `1 ÷ BASE` to about `BASE`; or zero in both fields.
#[derive(Clone, Copy, Debug, Default)]
pub struct Huge {
    digits: f64,
    scale: i32,
}

/// 2^256. Scaling by a power of two loses nothing.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl From<f64> for Huge {
    fn from(digits: f64) -> Huge {
        Huge { digits, scale: 0 }
    }
}

impl AddAssign for Huge {
    fn add_assign(&mut self, other: Huge) {
        let (high, low) = if self.scale < other.scale { (other, *self) } else { (*self, other) };
        *self = high;
        match high.scale - low.scale {
            0 => self.digits += low.digits,
            1 => self.digits += low.digits / BASE,
            // A scaled count has digits of 1 or more, so `low` is far below its last digit.
            _ => {}
        }
    }
}

impl Mul for Huge {
    type Output = Huge;

    fn mul(self, other: Huge) -> Huge {
        let mut product =
            Huge { digits: self.digits * other.digits, scale: self.scale + other.scale };
        if product.is_zero() {
            return Huge::default();
        }
        while product.digits >= BASE {
            product = Huge { digits: product.digits / BASE, scale: product.scale + 1 };
        }
        if product.digits < 1.0 && product.scale > 0 {
            product = Huge { digits: product.digits * BASE, scale: product.scale - 1 };
        }
        product
    }
}

impl Weight for Huge {
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn share_of(self, whole: Huge) -> f64 {
        (self.scale..whole.scale).fold(self.digits / whole.digits, |share, _| share / BASE)
    }

    fn ln(self) -> f64 {
        self.digits.ln() + f64::from(self.scale) * BASE.ln()
    }
}
