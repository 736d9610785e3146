//! Exact decimal numbers, so that the search can work in integers.

use std::fmt;

use crate::{Fault, Limit};

/// The number `units / 10^places`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    pub(crate) units: i64,
    pub(crate) places: u32,
}

impl Decimal {
    /// The number `units / 10^places`, with 18 places at most.
    pub fn new(units: i64, places: u32) -> Self {
        Self { units, places: places.min(18) }
    }

    /// The number of decimal places, counting zeros at the end.
    pub fn places(self) -> u32 {
        self.places
    }

    /// Reads a number such as `-2.5`.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let negative = text.strip_prefix(['-', '−']);
        let unsigned = negative.or(text.strip_prefix('+')).unwrap_or(text);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = [whole, fraction].concat();
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(Fault::not_like(text, "-2.5"));
        }
        let fraction = fraction.trim_end_matches('0');
        let digits = [whole.trim_start_matches('0'), fraction].concat();
        Limit::Digits.check(digits.len())?;
        let size = digits.bytes().fold(0, |size, digit| size * 10 + i64::from(digit - b'0'));
        let units = if negative.is_some() { -size } else { size };
        Ok(Self { units, places: fraction.len() as u32 })
    }

    /// The same number in units of `10^-places`, where `places` is no less than its own.
    pub(crate) fn units_at(self, places: u32) -> Result<i64, Fault> {
        let units = self.units.saturating_mul(10_i64.pow(places - self.places));
        Limit::Digits.check(units.unsigned_abs().to_string().len())?;
        Ok(units)
    }
}

impl From<i64> for Decimal {
    fn from(units: i64) -> Self {
        Self { units, places: 0 }
    }
}

impl From<Decimal> for f64 {
    fn from(Decimal { units, places }: Decimal) -> Self {
        units as f64 / 10_u64.pow(places) as f64
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (size, one) = (self.units.unsigned_abs(), 10_u64.pow(self.places));
        let sign = if self.units < 0 { "-" } else { "" };
        let fraction = format!(".{:01$}", size % one, self.places as usize);
        write!(out, "{sign}{}{}", size / one, fraction.trim_end_matches('0').trim_end_matches('.'))
    }
}
