//! The ways to rate a split.

use std::sync::LazyLock;

use super::split::Split;
use crate::Strategy;

/// Sums of logarithms that are equal in theory can differ in their last bits. Counted in whole
/// steps of this size, with each prime's logarithm rounded once, they cannot.
const LOG_STEP: f64 = 1.0 / (1_u64 << 32) as f64;

/// What makes one split better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Criterion {
    /// The smallest largest group (Knuth).
    WorstCase,
    /// The fewest codes left on average: the least Σn².
    ExpectedSize,
    /// The most information: the least Σn·log n.
    Entropy,
    /// The most groups.
    MostParts,
}

impl Criterion {
    pub fn of(strategy: Strategy) -> Option<Self> {
        match strategy {
            Strategy::WorstCase | Strategy::Hard => Some(Self::WorstCase),
            Strategy::ExpectedSize => Some(Self::ExpectedSize),
            Strategy::Entropy => Some(Self::Entropy),
            Strategy::MostParts => Some(Self::MostParts),
            _ => None,
        }
    }

    /// Lower is better.
    pub fn cost(self, split: &Split) -> i64 {
        let sizes = split.sizes().map(i64::from);
        match self {
            Self::WorstCase => sizes.max().unwrap_or(0),
            Self::ExpectedSize => sizes.map(|size| size * size).sum(),
            Self::Entropy => sizes.filter(|&size| size > 1).map(|size| size * log(size)).sum(),
            Self::MostParts => -(sizes.filter(|&size| size > 0).count() as i64),
        }
    }

    /// The cost as a person would give it: codes at worst, codes on average, bits or groups.
    pub fn score(self, split: &Split) -> f64 {
        let (cost, codes) = (self.cost(split) as f64, f64::from(split.sizes().sum::<u32>()));
        match self {
            Self::WorstCase => cost,
            Self::ExpectedSize => cost / codes,
            Self::Entropy => (codes.log2() - cost * LOG_STEP / codes).max(0.0),
            Self::MostParts => -cost,
        }
    }
}

/// The logarithm to base 2, in steps.
fn log(number: i64) -> i64 {
    static SMALL: LazyLock<Vec<i64>> = LazyLock::new(|| (1..4096).map(log_by_primes).collect());
    SMALL.get(number as usize - 1).copied().unwrap_or_else(|| log_by_primes(number))
}

fn log_by_primes(number: i64) -> i64 {
    match (2..=number.isqrt()).find(|factor| number % factor == 0) {
        Some(factor) => log_by_primes(factor) + log_by_primes(number / factor),
        None => ((number as f64).log2() / LOG_STEP).round() as i64,
    }
}
