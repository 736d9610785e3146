//! Exact fractions of any size, for probabilities and for what is expected of them.

use std::fmt;
use std::iter::Sum;
use std::ops::{Mul, Sub};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

use crate::{Decimal, Fault};

/// A fraction that has no end in decimals is rounded to this many.
const ROUNDED_PLACES: u32 = 6;
const MOST_PLACES: u32 = 18;

/// A rational number. It prints as a decimal if it is one, and else as in `23/3`.
///
/// ```
/// # use plyground_engine::Fraction;
/// let sum: Fraction = ["1/3", "0.25", "25%"].into_iter().flat_map(Fraction::parse).sum();
/// assert_eq!([sum.to_string(), sum.to_decimal().to_string()], ["5/6", "0.833333"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fraction(BigRational);

impl Fraction {
    /// One part in so many, which must not be none.
    pub fn one_in(parts: usize) -> Self {
        Self(BigRational::new_raw(1.into(), parts.into()))
    }

    /// Reads `1/4`, `0.25` or `25%`.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let (above, below) = match text.trim().strip_suffix('%') {
            Some(percent) => (percent, "100"),
            None => text.split_once('/').unwrap_or((text, "1")),
        };
        match [above, below].map(|part| Decimal::parse(part.trim()).map(Self::from)) {
            [Ok(above), Ok(below)] if !below.0.is_zero() => Ok(Self(above.0 / below.0)),
            _ => Err(Fault::not_like(text, "1/4")),
        }
    }

    /// As in `1/2`, even where a decimal would do.
    pub fn as_ratio(&self) -> String {
        self.0.to_string()
    }

    /// The same number if decimals can write it, or else the nearest with six of them.
    pub fn to_decimal(&self) -> Decimal {
        let nearest = || (0..=ROUNDED_PLACES).rev().find_map(|places| self.rounded(places));
        self.as_decimal().or_else(nearest).unwrap_or(Decimal::from(0))
    }

    /// The nearest number with so many decimals, unless that is too long.
    pub fn rounded(&self, places: u32) -> Option<Decimal> {
        let units = (&self.0 * BigInt::from(10).pow(places)).round();
        Some(Decimal::new(units.to_integer().to_i64()?, places))
    }

    pub(crate) fn is_short(&self) -> bool {
        self.0.denom().to_u64().is_some()
    }

    fn as_decimal(&self) -> Option<Decimal> {
        let below = self.0.denom().to_u64()?;
        self.rounded((0..=MOST_PLACES).find(|&places| 10_u64.pow(places).is_multiple_of(below))?)
    }
}

impl From<i64> for Fraction {
    fn from(whole: i64) -> Self {
        Self(BigRational::from_integer(whole.into()))
    }
}

impl From<Decimal> for Fraction {
    fn from(Decimal { units, places }: Decimal) -> Self {
        match places {
            0 => units.into(),
            _ => Self(BigRational::new(units.into(), BigInt::from(10).pow(places))),
        }
    }
}

impl Mul for &Fraction {
    type Output = Fraction;

    fn mul(self, other: Self) -> Fraction {
        Fraction(&self.0 * &other.0)
    }
}

impl Sub for &Fraction {
    type Output = Fraction;

    fn sub(self, other: Self) -> Fraction {
        Fraction(&self.0 - &other.0)
    }
}

impl Sum for Fraction {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        Self(terms.map(|term| term.0).sum())
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.as_decimal() {
            Some(decimal) => decimal.fmt(out),
            None => self.0.fmt(out),
        }
    }
}
