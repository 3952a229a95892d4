//! What a move is worth: its score, and the points to come from the tiles that it leaves.

mod candidate;
pub(crate) mod leaves;
#[doc(hidden)]
pub mod reason;
mod situation;

use std::fmt;
use std::ops::{Add, Sub};

pub use candidate::{Candidate, Move};
pub use leaves::Leaves;
pub use situation::{Basis, Situation};

/// Points, to the hundredth, counting those to come. It prints to the tenth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Equity(i32);

impl Equity {
    /// No points.
    pub const ZERO: Self = Self(0);
    /// Less than any move has.
    pub(crate) const LEAST: Self = Self(i32::MIN / 2);

    /// As a number.
    pub fn points(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// To the nearest point.
    pub fn rounded(self) -> i32 {
        self.points().round() as i32
    }

    pub(crate) fn of_spread(points: i32) -> Self {
        Self(points.saturating_mul(100))
    }
}

impl From<u32> for Equity {
    fn from(points: u32) -> Self {
        // Only house rules on a made-up board could come near the limit.
        Self(points.min(10_000_000) as i32 * 100)
    }
}

impl Add for Equity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Equity {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Equity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0.unsigned_abs() + 5) / 10;
        let digits = format!("{}.{}", tenths / 10, tenths % 10);
        f.pad_integral(self.0 >= 0 || tenths == 0, "", &digits)
    }
}
